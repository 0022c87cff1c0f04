import type { SoundName } from '../../../../src/platform/audio/sounds.ts';
import { DESCENT } from './descent.ts';
import { DUEL } from './duel.ts';
import { HERO } from './hero.ts';
import { ITEMS } from './items.ts';
import { MENUS } from './menus.ts';
import { MONSTERS } from './monsters.ts';
import type { Recipe } from './recipe.ts';
import { REWARDS } from './rewards.ts';
import { ROOMS } from './rooms.ts';
import { WEAPONS } from './weapons.ts';

/** A sound without a recipe is a type error here. */
export const RECIPES: Record<SoundName, Recipe> = {
  ...HERO,
  ...WEAPONS,
  ...MONSTERS,
  ...ROOMS,
  ...DESCENT,
  ...REWARDS,
  ...ITEMS,
  ...DUEL,
  ...MENUS,
};
