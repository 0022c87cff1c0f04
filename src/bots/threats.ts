import type { Content } from '../content/index.ts';
import { chance, type Rng } from '../rules/rng.ts';
import { ticks } from '../rules/units.ts';
import { type Threat, threatOfHazard, threatOfLog, threatsOfAttack } from './foresight.ts';
import type { Profile } from './profiles.ts';
import type { View } from './view.ts';

/** Learns of each wind-up and shot, and of its end, one reaction time late. */
export class ThreatTracker {
  /** By the id of the monster or the hazard. */
  private readonly sightings = new Map<number, { threats: Threat[]; knownAt: number; seenAt: number }>();

  constructor(
    private readonly content: Content,
    private readonly profile: Profile,
    private readonly rng: Rng,
  ) {}

  /** To be called every tick. Returns the threats that it knows of by now. */
  watch({ tick, clockTicks, monsters, hazards, pivots }: View): Threat[] {
    const { overlooks, reactionMs } = this.profile;
    for (const monster of monsters) {
      const threats = threatsOfAttack(this.content, tick, monster);
      if (threats.length > 0) this.note(monster.id, threats, tick, overlooks.windups);
    }
    for (const hazard of hazards) this.note(hazard.id, [threatOfHazard(tick, hazard)], tick, overlooks.shots);
    const logs = overlooks.shots < 1 ? pivots : [];
    const known = logs.map((pivot) => threatOfLog(this.content, tick, pivot, clockTicks));
    for (const [id, { threats, knownAt, seenAt }] of this.sightings) {
      if (tick - seenAt > ticks(reactionMs)) this.sightings.delete(id);
      else if (tick >= knownAt) known.push(...threats);
    }
    return known;
  }

  private note(id: number, threats: Threat[], now: number, overlookChance: number): void {
    const knownAt =
      this.sightings.get(id)?.knownAt ??
      (chance(this.rng, overlookChance) ? Number.POSITIVE_INFINITY : now + ticks(this.profile.reactionMs));
    this.sightings.set(id, { threats, knownAt, seenAt: now });
  }
}
