import type { Ability, Gender, Slot } from '../content/index.ts';
import type { Attribute, Attributes } from '../rules/attributes.ts';
import type { Rng } from '../rules/rng.ts';

export interface Gear {
  item: string;
  enchant: number;
}

/** One place in the bag. Gear never stacks, so its count is 1. */
export interface Stack extends Gear {
  count: number;
}

export interface Debuff {
  id: string;
  doses: number;
  ticks: number;
  length: number;
}

/** What the hero does without being asked, unless it is switched off. */
export type Habit = Ability | 'auto_eat';

export type Hunger = 'fed' | 'hungry' | 'weak';

export interface Lineage {
  class: string;
  gender: Gender;
  race: string;
}

export interface Hero extends Lineage {
  id: number;
  /** Empty for the ready-made hero, who is named by the language table. */
  name: string;
  attributes: Attributes;
  level: number;
  xp: number;
  /** Without the share of the lantern and of gear. */
  maxHp: number;
  /** Rolls this hero's hit dice. */
  rng: Rng;
  spirit: number;
  mana: number;
  satiation: number;
  debuffs: Debuff[];
  equipment: Partial<Record<Slot, Gear>>;
  bag: Stack[];
  /** The item that a bow shoots. */
  ammo: string | null;
  habits: Record<Habit, boolean>;
  abilities: Record<Ability, { cooldownTicks: number; activeTicks: number }>;
  /** Real time lived, which sets the beats of hunger and regeneration, and when in it the last blow fell. */
  ticks: number;
  foughtAtTick: number | null;
  startingActive: string;
}

/** A hero being made, with each step from the dice to the final scores. */
export interface Draft extends Lineage {
  dice: Record<Attribute, number[]>;
  rolled: Attributes;
  adjusted: Attributes;
  attributes: Attributes;
}
