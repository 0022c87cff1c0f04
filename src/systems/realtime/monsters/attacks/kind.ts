import type { AttackDef } from '../../../../content/index.ts';
import type { Attack, Monster } from '../../../../entities/index.ts';
import { clamp, type Point, type Rect } from '../../../../rules/geometry.ts';
import { px, ticks } from '../../../../rules/units.ts';
import { terrainOf } from '../../../place/terrain/index.ts';
import type { Play } from '../../../sim.ts';

export type AttackDefOf<Kind extends AttackDef['kind']> = Extract<AttackDef, { kind: Kind }>;

export interface Aim {
  aim: Point;
  zone: Rect | null;
}

/** How one kind of attack is aimed and carried out. */
export interface AttackKind<Kind extends AttackDef['kind']> {
  /** Where it would go if it began now; null if it has no way to the hero. */
  aim(play: Play, monster: Monster, def: AttackDefOf<Kind>): Aim | null;
  strikeTicks(def: AttackDefOf<Kind>, attack: Attack): number;
  /** Each tick of the strike; `attack.ticks` counts from 1. */
  strike(play: Play, monster: Monster, attack: Attack, def: AttackDefOf<Kind>): void;
}

/** Where to bring something down on the hero: on the floor where the hero is heading, or else is now. */
export function landingFor(play: Play, monster: Monster, def: AttackDefOf<'pounce' | 'lob'>): Point | null {
  const terrain = terrainOf(play);
  const { body } = play.place.avatar;
  const range = px(def.range ?? play.content.monsters.get(monster.kind).attackRange);
  const heading = body.x + (body.vx * def.lead * (def.windupMs + def.flightMs)) / 1000;
  for (const x of [clamp(heading, monster.body.x - range, monster.body.x + range), body.x]) {
    const landing = terrain.floorBelow({ x, y: body.y });
    const { bodyPx } = play.content.rules.movement;
    const isSound =
      !terrain.blocks(x, landing.y, bodyPx) &&
      !terrain.pricks(x, landing.y, bodyPx) &&
      Math.abs(landing.y - monster.body.y) <= range;
    if (isSound && terrain.isClear({ x: body.x, y: body.y - 1 }, { x, y: body.y - 1 })) return landing;
  }
  return null;
}

type Volley = AttackDefOf<'lob' | 'bolt' | 'wave'>;

export function volleyTicks({ count, everyMs }: Volley): number {
  return 1 + (count - 1) * ticks(everyMs);
}

/** Whether one of the volley leaves on this tick of the strike. */
export function isVolleyTick({ everyMs }: Volley, attack: Attack): boolean {
  return (attack.ticks - 1) % ticks(everyMs) === 0;
}
