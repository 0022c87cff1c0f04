import type { Content } from '../content/index.ts';
import { middleOf } from '../entities/index.ts';
import { boxAround, type Point, type Rect, toward } from '../rules/geometry.ts';
import { chance, type Rng } from '../rules/rng.ts';
import { px, TICK_SECONDS, ticks } from '../rules/units.ts';
import type { Profile } from './profiles.ts';
import type { SeenHazard, SeenMonster, View } from './view.ts';

/** A place that will hurt between two ticks. It is at `box` on the first, and moves by `drift` each tick. */
export interface Threat {
  box: Rect;
  drift: Point;
  from: number;
  until: number;
}

const STILL: Point = { x: 0, y: 0 };

/** A player who has met a monster knows how its shown wind-up goes on. */
function threatOfAttack(content: Content, now: number, monster: SeenMonster): Threat | null {
  const { attack } = monster;
  if (!attack || attack.phase === 'recover') return null;
  const def = content.attacks.get(attack.id);
  const release = now - attack.ticks + (attack.phase === 'windup' ? attack.length : 0);
  if (def.kind === 'bolt') {
    const heart = middleOf(monster, monster.size);
    const drift = toward(heart, attack.aim, px(def.speed) * TICK_SECONDS);
    return { box: boxAround(heart, def.sizePx), drift, from: release, until: release + ticks(def.lifeMs) };
  }
  const from = release + ticks('flightMs' in def ? def.flightMs : 0);
  const lastsMs = ('strikeMs' in def ? def.strikeMs : 0) + ('lingerMs' in def ? def.lingerMs : 0);
  return attack.zone && { box: attack.zone, drift: STILL, from, until: from + ticks(lastsMs) };
}

function threatOfHazard(now: number, hazard: SeenHazard): Threat {
  const { motion } = hazard;
  const end = now + hazard.ticksLeft;
  if (motion.kind === 'spore') return { box: motion.zone, drift: STILL, from: end, until: end + motion.lingerTicks };
  const drift = motion.kind === 'bolt' ? { x: motion.vx * TICK_SECONDS, y: motion.vy * TICK_SECONDS } : STILL;
  return { box: boxAround(hazard, hazard.size), drift, from: now, until: end };
}

/** Learns of each wind-up and shot, and of its end, one reaction time late. */
export class Lookout {
  /** By the id of the monster or the hazard. */
  private readonly sightings = new Map<number, { threat: Threat; knownAt: number; seenAt: number }>();

  constructor(
    private readonly content: Content,
    private readonly profile: Profile,
    private readonly rng: Rng,
  ) {}

  /** To be called every tick. Returns the threats that it knows of by now. */
  watch({ tick, monsters, hazards }: View): Threat[] {
    const { overlooks, reactionMs } = this.profile;
    for (const monster of monsters) {
      const threat = threatOfAttack(this.content, tick, monster);
      if (threat) this.note(monster.id, threat, tick, overlooks.windups);
    }
    for (const hazard of hazards) this.note(hazard.id, threatOfHazard(tick, hazard), tick, overlooks.shots);
    const known: Threat[] = [];
    for (const [id, { threat, knownAt, seenAt }] of this.sightings) {
      if (tick - seenAt > ticks(reactionMs)) this.sightings.delete(id);
      else if (tick >= knownAt) known.push(threat);
    }
    return known;
  }

  private note(id: number, threat: Threat, now: number, overlookChance: number): void {
    const knownAt =
      this.sightings.get(id)?.knownAt ??
      (chance(this.rng, overlookChance) ? Number.POSITIVE_INFINITY : now + ticks(this.profile.reactionMs));
    this.sightings.set(id, { threat, knownAt, seenAt: now });
  }
}
