import type { Point } from '../rules/geometry.ts';

/** A monster that has just been hit, and when it may be again. */
export interface RecentHit {
  monster: number;
  untilTick: number;
}

export type Form =
  /** It seeks, and goes on through `pierce` more monsters. */
  | { kind: 'dart'; speed: number; pierce: number }
  | { kind: 'bean'; bounces: number; poolTicks: number }
  /** It lies on the floor and hurts what stands in it. */
  | { kind: 'flame'; rehitTicks: number; seekDamage: number }
  | { kind: 'pool'; rehitTicks: number }
  | { kind: 'circle'; rehitTicks: number }
  | { kind: 'wave'; strong: boolean }
  | { kind: 'sickle'; speed: number; outTicks: number; hoverTicks: number }
  | { kind: 'kite' }
  /** It draws the monsters within its radius. */
  | { kind: 'totem' }
  | { kind: 'hound'; doing: 'heel' | 'chase' | 'fetch' };

/** Something that an active has put in the room. What flies is placed by its middle, what is on the floor by its feet. */
export interface Conjured extends Point {
  id: number;
  /** The active that made it. */
  card: string;
  awakened: boolean;
  form: Form;
  vx: number;
  vy: number;
  /** In pixels. */
  radius: number;
  damage: number;
  ageTicks: number;
  /** null for a companion, which stays. */
  ticksLeft: number | null;
  recentHits: RecentHit[];
}
