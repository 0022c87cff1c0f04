import type { Service } from '../../content/index.ts';
import { type Fixture, isFighting, type Refusal } from '../../entities/index.ts';
import { distance, minBy, type Point } from '../../rules/geometry.ts';
import { px } from '../../rules/units.ts';
import { boxesInReach, openBoxes } from '../encounters/index.ts';
import { emit, playOf, type Stage } from '../sim.ts';
import { endRun } from './ending.ts';

export interface Usable {
  kind: 'boxes' | 'exit' | Service;
  /** Its feet. */
  at: Point;
  /** False where using it would be refused. */
  ready: boolean;
}

/** A box in the Wilds stays shut while monsters are near it. */
function isGuarded({ content, place }: Stage, box: Point): boolean {
  const near = px(content.wilds.finds.shutWithin);
  return (
    place.land !== null && place.monsters.some((monster) => isFighting(monster) && distance(monster.body, box) <= near)
  );
}

function asUsable({ place }: Stage, fixture: Fixture): Usable[] {
  const { kind } = fixture;
  return kind === 'milestone' ? [] : [{ kind, at: fixture, ready: kind !== 'exit' || place.exitOpened !== null }];
}

export function usableFor(stage: Stage): Usable | null {
  const { content, place } = stage;
  const away = (at: Point): number => distance(at, place.avatar.body);
  const box = minBy(boxesInReach(stage), away);
  if (box) return { kind: 'boxes', at: box, ready: !isGuarded(stage, box) };
  const near = place.fixtures.filter((fixture) => away(fixture) <= px(content.rules.run.gateReach));
  return (
    minBy(
      near.flatMap((fixture) => asUsable(stage, fixture)),
      ({ at }) => away(at),
    ) ?? null
  );
}

export function interact(stage: Stage): Refusal | null {
  const usable = usableFor(stage);
  if (!usable) return 'nothingInReach';
  const { kind, ready } = usable;
  if (!ready) return kind === 'boxes' ? 'monstersNear' : 'exitShut';
  const play = playOf(stage);
  if (kind !== 'boxes' && kind !== 'exit') emit(stage, 'serviceOpened', { service: kind });
  else if (!play) return 'notNow';
  else if (kind === 'boxes') openBoxes(play);
  else endRun(play, 'extracted', null, 'gate');
  return null;
}
