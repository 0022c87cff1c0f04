import type { Content } from '../content/index.ts';
import type { Point } from '../rules/geometry.ts';
import { chance, type Rng } from '../rules/rng.ts';
import { px, ticks } from '../rules/units.ts';
import { boxAt, type Zone } from '../rules/zones.ts';
import { logAt } from '../systems/index.ts';
import type { Profile } from './profiles.ts';
import type { View } from './view.ts';

/** Something that will hurt between two ticks of the run. */
export interface Threat {
  /** Writes its `x`, `y`, `w` and `h` at that tick into four numbers of a row, since a box for each would be a tenth of a run's garbage. */
  writeBoxAt(tick: number, rows: Float64Array, at: number): void;
  /** Across only: no more than the least gap between it and that `x`, between those ticks. */
  gapTo(x: number, firstTick: number, lastTick: number): number;
  readonly from: number;
  readonly until: number;
}

class ZoneThreat implements Threat {
  constructor(
    private readonly zone: Zone,
    private readonly seenAt: number,
  ) {}

  get from(): number {
    return this.seenAt + this.zone.from;
  }

  get until(): number {
    return this.seenAt + this.zone.until;
  }

  writeBoxAt(tick: number, rows: Float64Array, at: number): void {
    const { box, velocity, from } = this.zone;
    const flown = tick - this.seenAt - from;
    rows[at] = box.x + velocity.x * flown;
    rows[at + 1] = box.y + velocity.y * flown;
    rows[at + 2] = box.w;
    rows[at + 3] = box.h;
  }

  gapTo(x: number, firstTick: number, lastTick: number): number {
    const first = boxAt(this.zone, firstTick - this.seenAt);
    const last = boxAt(this.zone, lastTick - this.seenAt);
    return Math.max(Math.min(first.x, last.x) - x, x - Math.max(first.x, last.x) - first.w);
  }
}

class LogThreat implements Threat {
  readonly until = Number.POSITIVE_INFINITY;

  constructor(
    private readonly content: Content,
    private readonly pivot: Point,
    readonly from: number,
    private readonly clockTicks: number,
  ) {}

  writeBoxAt(tick: number, rows: Float64Array, at: number): void {
    const { x, y } = logAt(this.content, this.pivot, this.clockTicks + tick - this.from);
    const { w, h } = this.content.rules.devices.log.sizePx;
    rows[at] = x - w / 2;
    rows[at + 1] = y - h / 2;
    rows[at + 2] = w;
    rows[at + 3] = h;
  }

  gapTo(x: number): number {
    const { rope, sizePx } = this.content.rules.devices.log;
    return Math.abs(this.pivot.x - x) - px(rope) - sizePx.w / 2;
  }
}

/** The zones of a monster or a hazard, as they were last seen. */
interface Sighting {
  id: number;
  zones: readonly Zone[];
  knownAt: number;
  seenAt: number;
}

/** Learns of each wind-up and shot, and of its end, one reaction time late. */
export class ThreatTracker {
  private sightings: Sighting[] = [];

  constructor(
    private readonly content: Content,
    private readonly profile: Profile,
    private readonly rng: Rng,
  ) {}

  /** To be called every tick. Returns how many threats it knows of by now. */
  watch(view: View): number {
    const { tick } = view;
    const { overlooks, reactionMs } = this.profile;
    for (const { id, zones } of view.monsters) if (zones.length > 0) this.note(id, zones, tick, overlooks.windups);
    for (const { id, zones } of view.hazards) if (zones.length > 0) this.note(id, zones, tick, overlooks.shots);
    let count = this.logsIn(view).length;
    for (const sighting of this.sightings) {
      if (tick - sighting.seenAt > ticks(reactionMs))
        this.sightings = this.sightings.filter((other) => other !== sighting);
      else if (tick >= sighting.knownAt) count += sighting.zones.length;
    }
    return count;
  }

  /** Those that `watch` has just counted. */
  threatsIn(view: View): Threat[] {
    const { tick, clockTicks } = view;
    const threats: Threat[] = [];
    for (const pivot of this.logsIn(view)) threats.push(new LogThreat(this.content, pivot, tick, clockTicks));
    for (const { zones, knownAt, seenAt } of this.sightings) {
      if (tick >= knownAt) for (const zone of zones) threats.push(new ZoneThreat(zone, seenAt));
    }
    return threats;
  }

  private logsIn({ pivots }: View): readonly Point[] {
    return this.profile.overlooks.shots < 1 ? pivots : [];
  }

  private note(id: number, zones: readonly Zone[], now: number, overlookChance: number): void {
    for (const sighting of this.sightings) {
      if (sighting.id !== id) continue;
      sighting.zones = zones;
      sighting.seenAt = now;
      return;
    }
    const knownAt = chance(this.rng, overlookChance) ? Number.POSITIVE_INFINITY : now + ticks(this.profile.reactionMs);
    this.sightings.push({ id, zones, knownAt, seenAt: now });
  }
}
