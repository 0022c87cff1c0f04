import { type ActDef, ContentError, type RoomKind } from '../../content/index.ts';
import type { Point } from '../../rules/geometry.ts';
import { pick, pickWeighted, type Rng, randomInt, shuffled } from '../../rules/rng.ts';

/** A room as a node of the map: its cell, its kind and the rooms it opens onto, by index. */
export interface Node {
  cell: Point;
  kind: RoomKind;
  links: number[];
}

const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const MAIN_PATH_SHARE = 0.6;
const FORWARD_WEIGHT = 3;
const ATTEMPTS = 2000;

function link(nodes: Node[], a: Node, b: Node): void {
  a.links.push(nodes.indexOf(b));
  b.links.push(nodes.indexOf(a));
}

function attach(nodes: Node[], parent: Node, cell: Point): Node {
  const node: Node = { cell, kind: 'horde', links: [] };
  nodes.push(node);
  link(nodes, parent, node);
  return node;
}

/** The first column is the start's alone. */
function freeCellsBeside({ cell }: Node, nodes: readonly Node[], { grid }: ActDef): Point[] {
  return STEPS.map((step) => ({ x: cell.x + step.x, y: cell.y + step.y })).filter(
    ({ x, y }) =>
      x >= 1 &&
      x < grid.columns &&
      y >= 0 &&
      y < grid.rows &&
      !nodes.some((node) => node.cell.x === x && node.cell.y === y),
  );
}

function growMainPath(rng: Rng, act: ActDef, length: number): Node[] | null {
  let last: Node = { cell: { x: 0, y: randomInt(rng, { min: 0, max: act.grid.rows - 1 }) }, kind: 'start', links: [] };
  const nodes = [last];
  while (nodes.length < length) {
    const { x: from } = last.cell;
    const cells = freeCellsBeside(last, nodes, act).filter(({ x }) => x >= from);
    if (cells.length === 0) return null;
    last = attach(
      nodes,
      last,
      pickWeighted(rng, cells, ({ x }) => (x > from ? FORWARD_WEIGHT : 1)),
    );
  }
  last.kind = 'exit';
  return nodes;
}

function innerNodes(nodes: readonly Node[]): Node[] {
  return nodes.filter(({ kind }) => kind !== 'start' && kind !== 'exit');
}

function growBranches(rng: Rng, act: ActDef, nodes: Node[], total: number): boolean {
  while (nodes.length < total) {
    const buds = innerNodes(nodes).flatMap((node) => freeCellsBeside(node, nodes, act).map((cell) => ({ node, cell })));
    if (buds.length === 0) return false;
    const { node, cell } = pick(rng, buds);
    attach(nodes, node, cell);
  }
  return true;
}

function closeLoops(rng: Rng, act: ActDef, nodes: Node[]): boolean {
  const inner = innerNodes(nodes);
  const unlinked = inner.flatMap((a, index) =>
    inner
      .slice(index + 1)
      .filter((b) => Math.abs(a.cell.x - b.cell.x) + Math.abs(a.cell.y - b.cell.y) === 1)
      .filter((b) => !a.links.includes(nodes.indexOf(b)))
      .map((b) => [a, b] as const),
  );
  for (const [a, b] of shuffled(rng, unlinked).slice(0, randomInt(rng, act.loops))) link(nodes, a, b);
  return unlinked.length >= act.loops.min;
}

/** How many doors lie between the start and each room. */
function depthsOf(nodes: readonly Node[]): Map<Node, number> {
  const depths = new Map(nodes.slice(0, 1).map((start) => [start, 0]));
  for (const [node, depth] of depths) {
    for (const next of node.links.flatMap((index) => nodes[index] ?? [])) {
      if (!depths.has(next)) depths.set(next, depth + 1);
    }
  }
  return depths;
}

/** Duels come after the first fight, and never side by side. */
function placeDuels(rng: Rng, act: ActDef, nodes: Node[], depths: Map<Node, number>): boolean {
  for (let placed = 0; placed < act.rooms.duel; placed++) {
    const open = nodes.filter(
      (node) =>
        node.kind === 'horde' && (depths.get(node) ?? 0) >= 2 && node.links.every((to) => nodes[to]?.kind !== 'duel'),
    );
    if (open.length === 0) return false;
    pick(rng, open).kind = 'duel';
  }
  return true;
}

function tryLayout(rng: Rng, act: ActDef): Node[] | null {
  const total = act.rooms.horde + act.rooms.duel + 2;
  const nodes = growMainPath(rng, act, Math.max(3, Math.round(total * MAIN_PATH_SHARE)));
  if (!nodes || !growBranches(rng, act, nodes, total) || !closeLoops(rng, act, nodes)) return null;
  const depths = depthsOf(nodes);
  const farthest = Math.max(...depths.values());
  const exitIsFarthest = nodes.some((node) => node.kind === 'exit' && depths.get(node) === farthest);
  return exitIsFarthest && placeDuels(rng, act, nodes, depths) ? nodes : null;
}

/** A main path from the start to the farthest room, the exit, with side branches and loops. */
export function layOut(rng: Rng, act: ActDef): Node[] {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const nodes = tryLayout(rng, act);
    if (nodes) return nodes;
  }
  const cause = `no map of "${act.id}" fits its grid with these rooms and loops`;
  throw new ContentError([{ file: 'acts.json', place: `${act.id}.grid`, cause }]);
}
