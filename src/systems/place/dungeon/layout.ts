import { type ActDef, ContentError, type RoomKind, roomCount } from '../../../content/index.ts';
import { pick, pickWeighted, type Rng, randomInt, shuffled } from '../../../rules/rng.ts';
import { areNeighbours, attach, depthsOf, freeCellsBeside, link, type Node } from './grid.ts';

/** The rooms that are passed through. All begin as horde rooms. */
const THROUGH_KINDS = ['horde', 'duel', 'shop', 'event'] as const;
const MAIN_PATH_SHARE = 0.5;
const FORWARD_WEIGHT = 3;
/** A drop is quicker than a climb. */
const DOWNWARD_WEIGHT = 3;
/** The exit lies at least this share as deep as the boss. */
const EXIT_DEPTH_SHARE = 0.7;
const ATTEMPTS = 2000;

/** One attempt at a layout. Each step returns whether it could be done. */
interface Draft {
  rng: Rng;
  act: ActDef;
  nodes: Node[];
}

/** Of those, the ones that are in no fork. */
function singleCount(act: ActDef): number {
  return THROUGH_KINDS.reduce((sum, kind) => sum + roomCount(act, kind), 0) - 2 * act.forks;
}

/** The rooms that may still be named or built on. A fork's stay as they are, and so does an opening fight. */
function singles({ act, nodes }: Draft): Node[] {
  return nodes.filter((node) => node.kind === 'horde' && !node.twin && !(act.opensWithDuel && node === nodes[1]));
}

/** One room ahead and one above or below, which both lead to the room diagonally on. Returns that room. */
function growFork({ rng, act, nodes }: Draft, from: Node, kind: RoomKind): Node | undefined {
  const free = freeCellsBeside(from, nodes, act);
  const ahead = free.find(({ x }) => x > from.cell.x);
  const aside = free.filter(({ x }) => x === from.cell.x);
  if (!ahead || aside.length === 0) return undefined;
  const beside = pickWeighted(rng, aside, ({ y }) => (y > from.cell.y ? DOWNWARD_WEIGHT : 1));
  const [a, b] = [attach(nodes, from, ahead, 'horde'), attach(nodes, from, beside, 'horde')];
  [a.twin, b.twin] = [b, a];
  const joint = attach(nodes, a, { x: a.cell.x, y: b.cell.y }, kind);
  link(b, joint);
  return joint;
}

function growStep({ rng, act, nodes }: Draft, from: Node, kind: RoomKind): Node | undefined {
  const cells = freeCellsBeside(from, nodes, act).filter(({ x }) =>
    kind === 'boss' ? x > from.cell.x : x >= from.cell.x,
  );
  if (cells.length === 0) return undefined;
  const cell = pickWeighted(rng, cells, ({ x }) => (x > from.cell.x ? FORWARD_WEIGHT : 1));
  return attach(nodes, from, cell, kind);
}

/** From the start to the boss, whose door is always at the side, with a rest just before it. */
function growMainPath(draft: Draft): boolean {
  const { rng, act, nodes } = draft;
  const opening: RoomKind[] = act.opensWithDuel ? ['horde', 'duel'] : ['horde'];
  // One plain step among the forks lets the path turn.
  const length = Math.min(
    singleCount(act),
    Math.max(Math.ceil(singleCount(act) * MAIN_PATH_SHARE), opening.length + act.forks),
  );
  const kinds: RoomKind[] = [
    ...opening,
    ...Array<RoomKind>(Math.max(0, length - opening.length)).fill('horde'),
    'rest',
  ];
  const steps = [...kinds.keys()].slice(opening.length);
  if (steps.length < act.forks) return false;
  const forked = act.forks > 0 ? shuffled(rng, steps).slice(0, act.forks) : [];
  let last: Node | undefined = {
    cell: { x: 0, y: randomInt(rng, { min: 0, max: act.grid.rows - 1 }) },
    kind: 'start',
    links: [],
  };
  nodes.push(last);
  for (const [index, kind] of [...kinds, 'boss' as const].entries()) {
    last = (forked.includes(index) ? growFork : growStep)(draft, last, kind);
    if (!last) return false;
  }
  return true;
}

function growRooms(draft: Draft, kind: RoomKind, count: number, parents: () => Node[]): boolean {
  const { rng, act, nodes } = draft;
  for (let grown = 0; grown < count; grown++) {
    const all = parents().flatMap((node) => freeCellsBeside(node, nodes, act).map((cell) => ({ node, cell })));
    // What lies behind a fork's room is out of sight at the fork.
    const plain = all.filter(({ node }) => !node.twin);
    const buds = plain.length > 0 ? plain : all;
    if (buds.length === 0) return false;
    const { node, cell } = pick(rng, buds);
    attach(nodes, node, cell, kind);
  }
  return true;
}

function growBranches(draft: Draft): boolean {
  const grown = draft.nodes.filter(({ kind, twin }) => (kind === 'horde' || kind === 'duel') && !twin).length;
  return growRooms(draft, 'horde', singleCount(draft.act) - grown, () => singles(draft));
}

function closeLoops(draft: Draft): boolean {
  const { rng, act } = draft;
  const rooms = singles(draft);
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
  const stems = [...singles(draft), ...nodes.filter(({ kind, twin }) => twin || kind === 'duel')];
  const deeperThan = (depth: number) => () => stems.filter((node) => depthOf(node) + 1 >= depth);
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
    while (nodes.filter((node) => node.kind === kind).length < roomCount(act, kind)) {
      const open = singles(draft).filter((node) => depthOf(node) >= 2 && suits[kind](node));
      if (open.length === 0) return false;
      pick(rng, open).kind = kind;
    }
  }
  return true;
}

function layOutRow([kind = 'start', ...kinds]: readonly RoomKind[]): Node[] {
  let last: Node = { cell: { x: 0, y: 0 }, kind, links: [] };
  const nodes = [last];
  for (const next of kinds) last = attach(nodes, last, { x: nodes.length, y: 0 }, next);
  return nodes;
}

/** An act's rooms and the doors between them; the start comes first, and the first fight second. */
export function layOut(rng: Rng, act: ActDef): Node[] {
  if (act.row) return layOutRow(act.row);
  const steps = [growMainPath, growBranches, closeLoops, growLeaves, nameRooms];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const draft = { rng, act, nodes: [] };
    if (steps.every((step) => step(draft))) return draft.nodes;
  }
  const cause = `no map of "${act.id}" fits its grid with these rooms, forks and loops`;
  throw new ContentError([{ file: 'acts.json', place: `${act.id}.grid`, cause }]);
}
