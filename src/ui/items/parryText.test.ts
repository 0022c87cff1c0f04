import { expect, test } from 'vitest';
import { scenario } from '../../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../../tools/testing/shipped.ts';
import { createLanguage } from '../../platform/language.ts';
import { nightOdds } from '../../systems/queries/index.ts';
import { parryText } from './parryText.ts';

const { within, most } = shipped.rules.monsters.aimFollowsGuard;

function stepFrom(guard) {
  const game = scenario('village', {}, SHIPPED);
  game.hero.equipment.chest.enchant += guard - nightOdds(game.sim, 1).guard;
  game.sim.world.home.nightsOpen = 1;
  return parryText(createLanguage(shipped, 'en'), game.sim, 1);
}

test('a point of Guard is shown with what it adds, or with why it adds nothing', () => {
  for (const guard of [within - 1, within + most])
    expect(stepFrom(guard)).toMatch(/^Blows parried on Night 1: \d+% → \d+%/);
  for (const guard of [40, within + most - 1]) expect(stepFrom(guard)).toContain(`up to Guard ${within + most}`);
});
