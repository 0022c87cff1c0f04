import type { ActDef, RoomKind } from '../../../content/index.ts';
import type { Point } from '../../../rules/geometry.ts';

/** A room as a node of the map: its cell, its kind and the rooms it opens onto. */
export interface Node {
  cell: Point;
  kind: RoomKind;
  links: Node[];
  /** The other room of its fork. */
  twin?: Node;
}

const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function link(a: Node, b: Node): void {
  a.links.push(b);
  b.links.push(a);
}

export function attach(nodes: Node[], parent: Node, cell: Point, kind: RoomKind): Node {
  const node: Node = { cell, kind, links: [] };
  nodes.push(node);
  link(parent, node);
  return node;
}

/** The first column is the start's alone. */
export function freeCellsBeside({ cell }: Node, nodes: readonly Node[], { grid }: ActDef): Point[] {
  const isFree = ({ x, y }: Point): boolean => !nodes.some((node) => node.cell.x === x && node.cell.y === y);
  return STEPS.map((step) => ({ x: cell.x + step.x, y: cell.y + step.y })).filter(
    (next) => next.x >= 1 && next.x < grid.columns && next.y >= 0 && next.y < grid.rows && isFree(next),
  );
}

export function areNeighbours({ cell: a }: Node, { cell: b }: Node): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
}

/** How many doors lie between the first room and each. */
export function depthsOf(nodes: readonly Node[]): (node: Node) => number {
  const depths = new Map(nodes.slice(0, 1).map((start) => [start, 0]));
  for (const [node, depth] of depths) {
    for (const next of node.links) if (!depths.has(next)) depths.set(next, depth + 1);
  }
  return (node) => depths.get(node) ?? 0;
}
