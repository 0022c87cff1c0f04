import type { Point } from '../../rules/geometry.ts';
import { attributesOf, numbersIn, UNITS_PER_PX } from './svg.ts';

export interface Joint {
  name: string;
  parent: string | null;
  pivot: Point;
  /** Outlined parts are solid; the others are glows. */
  solid: boolean;
}

function parseJoint(tag: string): Joint {
  const attributes = attributesOf(tag);
  if (!attributes.id) throw new Error(`the part ${tag} has no id`);
  const [x = 0, y = 0] = numbersIn(attributes, 'data-pivot', 2);
  return {
    name: attributes.id,
    parent: attributes['data-parent'] ?? null,
    pivot: { x: x / UNITS_PER_PX, y: y / UNITS_PER_PX },
    solid: 'filter' in attributes,
  };
}

function checkAncestry(joint: Joint, joints: Joint[], descendants: string[] = []): void {
  const line = [...descendants, joint.name];
  if (descendants.includes(joint.name)) throw new Error(`parents form a circle: ${line.join(' > ')}`);
  if (joint.parent === null) return;
  const parent = joints.find(({ name }) => name === joint.parent);
  if (!parent) throw new Error(`the parent of "${joint.name}" is "${joint.parent}", which is not a part`);
  checkAncestry(parent, joints, line);
}

/** A drawing's parts, back to front: the groups that have a `data-pivot`. */
export function parseJoints(body: string): Joint[] {
  const joints = (body.match(/<g\b[^>]*\sdata-pivot=[^>]*>/g) ?? []).map(parseJoint);
  const names = joints.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`two parts are called "${repeated}"`);
  if (joints.length === 0) throw new Error('it has no parts, which are groups with an id and a data-pivot');
  return joints;
}

/** A whole actor has a body and holds every parent itself; one layer of a hero need not. */
export function checkWholeActor(joints: Joint[]): void {
  if (!joints.some(({ name }) => name === 'body')) {
    throw new Error('an actor needs a group with id="body" and a data-pivot');
  }
  for (const joint of joints) checkAncestry(joint, joints);
}
