import { type ActDef, ContentError, type RoomKind, roomCount } from '../../../content/index.ts';
import { pick, pickWeighted, type Rng, randomInt, shuffled } from '../../../rules/rng.ts';
import { areNeighbours, attach, depthsOf, freeCellsBeside, link, type Node } from './grid.ts';

/** The rooms that are passed through. All begin as horde rooms. */
const THROUGH_KINDS = ['horde', 'duel', 'shop', 'event'] as const;
const MAIN_PATH_SHARE = 0.5;
const FORWARD_WEIGHT = 3;
/** The exit lies at least this share as deep as the boss. */
const EXIT_DEPTH_SHARE = 0.7;
const ATTEMPTS = 2000;

/** One attempt at a layout. Each step returns whether it could be done. */
interface Draft {
  rng: Rng;
  act: ActDef;
  nodes: Node[];
}

function throughCount(act: ActDef): number {
  return THROUGH_KINDS.reduce((sum, kind) => sum + roomCount(act, kind), 0);
}

function hordes({ nodes }: Draft): Node[] {
  return nodes.filter(({ kind }) => kind === 'horde');
}

/** From the start to the boss, whose door is always at the side, with a rest just before it. */
function growMainPath({ rng, act, nodes }: Draft): boolean {
  let last: Node = { cell: { x: 0, y: randomInt(rng, { min: 0, max: act.grid.rows - 1 }) }, kind: 'start', links: [] };
  nodes.push(last);
  const path = Array<RoomKind>(Math.ceil(throughCount(act) * MAIN_PATH_SHARE)).fill('horde');
  for (const kind of [...path, 'rest', 'boss'] as const) {
    const from = last.cell.x;
    const cells = freeCellsBeside(last, nodes, act).filter(({ x }) => (kind === 'boss' ? x > from : x >= from));
    if (cells.length === 0) return false;
    const cell = pickWeighted(rng, cells, ({ x }) => (x > from ? FORWARD_WEIGHT : 1));
    last = attach(nodes, last, cell, kind);
  }
  return true;
}

function growRooms(draft: Draft, kind: RoomKind, count: number, parents: () => Node[]): boolean {
  const { rng, act, nodes } = draft;
  for (let grown = 0; grown < count; grown++) {
    const buds = parents().flatMap((node) => freeCellsBeside(node, nodes, act).map((cell) => ({ node, cell })));
    if (buds.length === 0) return false;
    const { node, cell } = pick(rng, buds);
    attach(nodes, node, cell, kind);
  }
  return true;
}

function growBranches(draft: Draft): boolean {
  return growRooms(draft, 'horde', throughCount(draft.act) - hordes(draft).length, () => hordes(draft));
}

function closeLoops(draft: Draft): boolean {
  const { rng, act } = draft;
  const rooms = hordes(draft);
  const unlinked = rooms.flatMap((a, index) =>
    rooms.slice(index + 1).flatMap((b) => (areNeighbours(a, b) && !a.links.includes(b) ? [[a, b] as const] : [])),
  );
  for (const [a, b] of shuffled(rng, unlinked).slice(0, randomInt(rng, act.loops))) link(a, b);
  return unlinked.length >= act.loops.min;
}

/** The exit, elites and treasure each end a side branch. */
function growLeaves(draft: Draft): boolean {
  const { act, nodes } = draft;
  const depthOf = depthsOf(nodes);
  const bossDepth = Math.max(...nodes.filter(({ kind }) => kind === 'boss').map(depthOf));
  const deeperThan = (depth: number) => () => hordes(draft).filter((node) => depthOf(node) + 1 >= depth);
  return (
    growRooms(draft, 'exit', 1, deeperThan(bossDepth * EXIT_DEPTH_SHARE)) &&
    growRooms(draft, 'elite', act.rooms.elite, deeperThan(4)) &&
    growRooms(draft, 'treasure', act.rooms.treasure, deeperThan(2))
  );
}

/** The first room stays a fight. Duels are never side by side, and the shop lies beyond them. */
function nameRooms(draft: Draft): boolean {
  const { rng, act, nodes } = draft;
  const depthOf = depthsOf(nodes);
  const duels = (): Node[] => nodes.filter(({ kind }) => kind === 'duel');
  const suits = {
    duel: (node: Node) => !node.links.some(({ kind }) => kind === 'duel'),
    shop: (node: Node) => duels().every((duel) => depthOf(duel) < depthOf(node)),
    event: () => true,
  };
  for (const kind of ['duel', 'shop', 'event'] as const) {
    for (let named = 0; named < roomCount(act, kind); named++) {
      const open = hordes(draft).filter((node) => depthOf(node) >= 2 && suits[kind](node));
      if (open.length === 0) return false;
      pick(rng, open).kind = kind;
    }
  }
  return true;
}

/** The only way on from the first fight is into a duel. */
function hasDuelSecond({ nodes: [, first, second] }: Draft): boolean {
  return first?.links.length === 2 && second?.kind === 'duel';
}

function search(rng: Rng, act: ActDef, steps: readonly ((draft: Draft) => boolean)[]): Node[] | undefined {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const draft = { rng, act, nodes: [] };
    if (steps.every((step) => step(draft))) return draft.nodes;
  }
  return undefined;
}

/**
 * An act's rooms and the doors between them; the start comes first, and the first fight second. With `duelSecond` a
 * duel room follows that fight, if the act has any such map.
 */
export function layOut(rng: Rng, act: ActDef, duelSecond = false): Node[] {
  const steps = [growMainPath, growBranches, closeLoops, growLeaves, nameRooms];
  const nodes = (duelSecond && search(rng, act, [...steps, hasDuelSecond])) || search(rng, act, steps);
  if (nodes) return nodes;
  const cause = `no map of "${act.id}" fits its grid with these rooms and loops`;
  throw new ContentError([{ file: 'acts.json', place: `${act.id}.grid`, cause }]);
}
