import type { SoundName } from '../../../../src/platform/audio/sounds.ts';
import type { Signal } from '../synth/signal.ts';
import { ACTIVES } from './actives.ts';
import { BELL } from './bell.ts';
import { DESCENT } from './descent.ts';
import { DUEL } from './duel.ts';
import { ECHO } from './echo.ts';
import { HERO } from './hero.ts';
import { IMPACTS } from './impacts.ts';
import { ITEMS } from './items.ts';
import { MENUS } from './menus.ts';
import { MONSTERS } from './monsters.ts';
import { type Recipe, renderRecipe } from './recipe.ts';
import { REWARDS } from './rewards.ts';
import { ROOM_RULES } from './roomRules.ts';
import { ROOMS } from './rooms.ts';
import { STATUSES } from './statuses.ts';
import { VISITS } from './visits.ts';
import { WATERS } from './waters.ts';
import { WEAPONS } from './weapons.ts';

/** A sound without a recipe is a type error here. */
export const RECIPES: Record<SoundName, Recipe> = {
  ...HERO,
  ...WEAPONS,
  ...MONSTERS,
  ...ROOMS,
  ...ROOM_RULES,
  ...DESCENT,
  ...REWARDS,
  ...ITEMS,
  ...DUEL,
  ...BELL,
  ...ACTIVES,
  ...ECHO,
  ...IMPACTS,
  ...STATUSES,
  ...VISITS,
  ...WATERS,
  ...MENUS,
};

export function renderEffects(): Record<string, Signal> {
  return Object.fromEntries(Object.entries(RECIPES).map(([name, recipe]) => [name, renderRecipe(recipe)]));
}
