import type { Refusal } from '../../entities/index.ts';
import { distance, minBy, type Point } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';
import { boxesInReach, openBoxes } from '../encounters/index.ts';
import type { Play } from '../sim.ts';
import { endRun } from './ending.ts';

export interface Usable {
  kind: 'boxes' | 'exit';
  /** Its feet. */
  at: Point;
  /** False where using it would be refused. */
  ready: boolean;
}

export function usableFor(play: Play): Usable | null {
  const { content, place } = play;
  const hero = place.avatar.body;
  const box = minBy(boxesInReach(play), (box) => distance(box, hero));
  if (box) return { kind: 'boxes', at: box, ready: true };
  const gate = place.fixtures.find((fixture) => distance(fixture, hero) <= px(content.rules.run.gateReach));
  return gate ? { kind: 'exit', at: gate, ready: place.exitOpened !== null } : null;
}

export function interact(play: Play): Refusal | null {
  const usable = usableFor(play);
  if (!usable) return 'nothingInReach';
  if (!usable.ready) return 'exitShut';
  if (usable.kind === 'boxes') openBoxes(play);
  else endRun(play, 'extracted', null);
  return null;
}
