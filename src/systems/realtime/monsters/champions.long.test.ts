import { expect, test } from 'vitest';
import { sealedInWith, wadeIn } from '../../../../tools/testing/finishing.ts';
import { seconds } from '../../../../tools/testing/index.ts';
import { shipped } from '../../../../tools/testing/shipped.ts';
import { crownChampions } from '../../run/encounters/horde.ts';

const KINDS = shipped.monsters.ids().filter((id) => !shipped.bosses.has(id));
/** More than the last few, who stop fleeing and healing. */
const PACK = shipped.rules.monsters.lastFew + 1;

test.each(KINDS)('the starting weapon alone finishes a pack of %s with its champions', (kind) => {
  const game = sealedInWith(kind, PACK);
  game.run.night = shipped.nights.length;
  crownChampions(game.play, game.place.monsters);
  expect(game.place.monsters.some(({ champion }) => champion)).toBe(true);
  expect(wadeIn(game, seconds(900)).events('roomSecured')).toHaveLength(1);
});
