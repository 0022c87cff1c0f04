import type { Content } from '../content/index.ts';
import { boxAround, type Point, type Rect } from '../rules/geometry.ts';
import { chance, type Rng } from '../rules/rng.ts';
import { ticks } from '../rules/units.ts';
import { boxAt, type Zone } from '../rules/zones.ts';
import { logAt } from '../systems/index.ts';
import type { Profile } from './profiles.ts';
import type { View } from './view.ts';

/** Something that will hurt between two ticks of the run. */
export interface Threat {
  boxAt(tick: number): Rect;
  from: number;
  until: number;
}

function threatOfZone(now: number, zone: Zone): Threat {
  return { from: now + zone.from, until: now + zone.until, boxAt: (tick) => boxAt(zone, tick - now) };
}

function threatOfLog(content: Content, now: number, pivot: Point, clockTicks: number): Threat {
  const { sizePx } = content.rules.devices.log;
  const logBoxAt = (tick: number): Rect => boxAround(logAt(content, pivot, clockTicks + tick - now), sizePx);
  return { from: now, until: Number.POSITIVE_INFINITY, boxAt: logBoxAt };
}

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
    for (const { id, zones } of monsters) this.note(id, zones, tick, overlooks.windups);
    for (const { id, zones } of hazards) this.note(id, zones, tick, overlooks.shots);
    const logs = overlooks.shots < 1 ? pivots : [];
    const known = logs.map((pivot) => threatOfLog(this.content, tick, pivot, clockTicks));
    for (const [id, { threats, knownAt, seenAt }] of this.sightings) {
      if (tick - seenAt > ticks(reactionMs)) this.sightings.delete(id);
      else if (tick >= knownAt) known.push(...threats);
    }
    return known;
  }

  private note(id: number, zones: Zone[], now: number, overlookChance: number): void {
    if (zones.length === 0) return;
    const threats = zones.map((zone) => threatOfZone(now, zone));
    const knownAt =
      this.sightings.get(id)?.knownAt ??
      (chance(this.rng, overlookChance) ? Number.POSITIVE_INFINITY : now + ticks(this.profile.reactionMs));
    this.sightings.set(id, { threats, knownAt, seenAt: now });
  }
}
