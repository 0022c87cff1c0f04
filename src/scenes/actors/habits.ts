import { type Pose, pose } from './pose.ts';

/** How one kind of monster uses its attacking arm, and what else its every wind-up does. */
export interface Habit {
  /** The arm's turn in the wind-up and in the blow. */
  raised: number;
  struck: number;
  /** How much the arm swells, so that what it holds stands clear of the body. */
  swell: number;
  flourish: Pose;
}

const USUAL: Habit = { raised: -70, struck: -10, swell: 0.4, flourish: pose() };
const BOSS_SWELL = 0.15;

/** Most arms point forward; one that is carried behind comes over the top. */
const HABITS: Record<string, Partial<Habit>> = {
  kobold: { raised: -62, struck: -36, swell: 0.75, flourish: pose({ turns: { tail: 35 } }) },
  slime: { flourish: pose({ turns: { hat: -42 }, swells: { hat: 0.25 } }) },
  goblin: { raised: 50, struck: 128, swell: 0.85 },
  green_mushroom: { raised: -40, struck: -22, swell: 0.65, flourish: pose({ turns: { hat: -18 } }) },
  wisp: { flourish: pose({ stretch: 0.2, turns: { tail: 60, body: -10 }, swells: { body: 0.3 } }) },
  stalker: { raised: -90, flourish: pose({ tilt: -36, lift: 4, turns: { tail: 14 } }) },
  pig: { flourish: pose({ tilt: 9, lift: 2, turns: { head: -14 }, swells: { tail: 0.6 } }) },
  crow: { flourish: pose({ swells: { wing_front: 0.45, wing_back: 0.45 } }) },
  orc: { raised: -58, struck: 55, swell: 0.25 },
  hobgoblin: {
    raised: -20,
    struck: -10,
    swell: 0,
    flourish: pose({ turns: { shield: -48 }, swells: { shield: 0.45 } }),
  },
  wailer: { raised: -50, struck: -6, swell: 0.7, flourish: pose({ turns: { hat: 35, tail: -40 } }) },
  bugbear: { swell: 0.2 },
  ogre: { raised: -122, struck: -16, swell: 0.1 },
  troll: { raised: -80, struck: 28, swell: 0.25 },
  mushmom: { raised: -52, swell: 0.65, flourish: pose({ turns: { hat: -12 } }) },
  modified_snail: { raised: -110, struck: 6, swell: 0.3 },
  king_slime: { raised: -48, swell: 0.3 },
  orc_warlord: { raised: -72, struck: 60, swell: BOSS_SWELL },
  ogre_warlord: { raised: -66, struck: 62, swell: BOSS_SWELL },
};

const WHOLE_HABITS = new Map(Object.entries(HABITS).map(([kind, habit]) => [kind, { ...USUAL, ...habit }]));

export function habitOf(kind: string): Habit {
  return WHOLE_HABITS.get(kind) ?? USUAL;
}
