import { describe, expect, test } from 'vitest';
import { fly } from '../../tools/testing/fly.ts';
import { monsterAt, NO_OFFERS, STURDY, scenario, seconds } from '../../tools/testing/index.ts';
import { SHIPPED, shipped } from '../../tools/testing/shipped.ts';

const KINDS = ['goblin', 'kobold', 'orc', 'orange_mushroom', 'pig'];
const PACKS = [[20], [8, 19, 22, 25], [4, 6, 8, 10, 18, 20, 22, 24, 26, 28]];
const FIGHT_SECONDS = 30;
const NO_BELL = { 'rules/bell.json': { gains: { dodge: 0.0001, kill: 0.0001, miss: 0.0001 } } };

/** The mean, in `skilled`'s hands, against one, four and ten monsters that fight and never die. */
function damagePerSecond(card, awakened) {
  const dealt = PACKS.map((columns) => {
    const monsters = columns.map((column, nth) => monsterAt(KINDS[nth % KINDS.length], column, 9999));
    const scene = { ...STURDY, cards: { [card]: 5 }, awakened, monsters };
    const game = scenario('hall', scene, { ...SHIPPED, ...NO_OFFERS, ...NO_BELL });
    return fly(game, 'skilled', seconds(FIGHT_SECONDS)).run.damage[card]?.fight ?? 0;
  });
  return dealt.reduce((a, b) => a + b) / PACKS.length / FIGHT_SECONDS;
}

describe.each(shipped.actives.ids())('%s', (card) => {
  test('is neither dead nor dominant, and each awakening deals more', () => {
    const plain = damagePerSecond(card, []);
    expect(plain).toBeGreaterThan(1);
    expect(plain).toBeLessThan(10);
    for (const id of Object.keys(shipped.actives.get(card).awakenings)) {
      const awakened = damagePerSecond(card, [id]);
      expect(awakened, id).toBeGreaterThan(plain);
      expect(awakened, id).toBeLessThan(15);
    }
  });
});
