import { describe, expect, test } from 'vitest';
import { STILL } from '../../../../tools/testing/actives.ts';
import {
  content,
  DUMMIES,
  everyMonster,
  monsterAt,
  SHEATHED,
  STURDY,
  scenario,
  seconds,
} from '../../../../tools/testing/index.ts';
import { onBoth as all, atTable, changesFrom, headStart, nextTurn } from '../../../../tools/testing/table.ts';
import { px } from '../../../rules/units.ts';
import { heroSheet, heroStats, rerollsOf } from '../../queries/index.ts';
import { levelOf } from '../../realtime/actives/index.ts';

const times = (count, act) => Array.from({ length: count }, act);
const inHall = (overrides, tuning = STILL) => scenario('hall', overrides, tuning);

const activeNumbers = (game) => levelOf(game.play, game.run.build.actives[0]);

/** For each level: its effect in real time, and in a duel. */
const PASSIVES = {
  inkstone: {
    fight(cards, level) {
      const game = inHall({ cards: { paper_talisman: 1, ...cards }, monsters: [monsterAt('goblin', 20)] });
      game.next('activeFired');
      expect(game.place.conjured).toHaveLength([2, 2, 3][level - 1]);
    },
    opens: (level) => ({ hand: level }),
  },
  wide_sleeves: {
    fight(cards, level) {
      const game = inHall({ cards: { shaman_fan: 1, ...cards }, monsters: [monsterAt('goblin', 16)] }, DUMMIES);
      const reach = content.actives.get('shaman_fan').levels[0].reach;
      expect(game.next('activeFired').reach).toBeCloseTo(px(reach) * (1 + 0.15 * level));
      game.standAt({ x: game.place.monsters[0].body.x - px(1), y: game.body.y });
      expect(game.next('swingLanded').reach).toBeGreaterThanOrEqual(px(2) * (1 + 0.15 * level) - 0.01);
    },
    opens: (level) => ({ hand: level }),
  },
  incense: {
    fight(cards, level) {
      const game = inHall({ cards: { totem_post: 1, ...cards }, monsters: [monsterAt('goblin', 20)] });
      const posts = () => game.place.conjured.filter(({ form }) => form.kind === 'totem');
      game.next('activeFired');
      const [{ id }] = posts();
      const lasts = content.actives.get('totem_post').levels[0].durationMs * (1 + 0.2 * level);
      expect(game.until(() => posts()[0]?.id !== id)).toBeCloseTo(lasts, -2);
    },
    opens: (level) => all('daunted', level),
  },
  ginseng: {
    fight: (cards, level) =>
      expect(inHall({ cards }).run).toMatchObject({ quarters: 4 + 4 * level, maxQuarters: 4 + 4 * level }),
    opens: (level) => ({ spirit: 3 * level }),
  },
  lucky_pouch: {
    fight(cards, level) {
      const tuning = { ...STILL, 'rules/growth.json': { quarterDropChance: 1 / (1 + 0.4 * level) + 1e-9 } };
      const game = inHall({ cards, monsters: times(20, () => monsterAt('goblin', 30)) }, tuning);
      game.slay(game.place.monsters);
      expect(game.place.pickups.filter(({ kind }) => kind === 'quarter')).toHaveLength(20);
      expect(rerollsOf(game.sim).left).toBe(3 + level + 1);
    },
    duel(game, level) {
      game.banish();
      expect(game.run.gold).toBe(25 + 6 * level);
    },
  },
  straw_sandals: {
    fight(cards, level) {
      const game = inHall({ cards });
      game.press('right');
      game.wait(300);
      expect(game.body.vx).toBeCloseTo(px(8) * (1 + 0.07 * level));
    },
    opens: (level) => ({ block: level }),
    duel(game, level) {
      nextTurn(game);
      expect(game.duel.hero.block).toBe(level);
    },
  },
  bronze_mirror: {
    fight(cards, level) {
      const levels = [{ ...content.actives.get('paper_talisman').levels[0], damage: 100 }];
      const tuning = { ...STILL, 'actives.json': { paper_talisman: { levels: Array(5).fill(levels[0]) } } };
      const game = inHall({ cards: { paper_talisman: 1, ...cards }, monsters: [monsterAt('goblin', 18)] }, tuning);
      game.hero.attributes.int = 10;
      expect(game.next('monsterHurt').damage).toBe(100 + 12 * level);
    },
    opens: (level) => ({ thorns: level }),
  },
  crane_feather: {
    fight(cards, level) {
      const game = inHall({ cards });
      times(5, () => {
        game.hold('jump', 50);
        game.wait(30);
      });
      expect(game.events('heroJumped').filter(({ air }) => air)).toHaveLength([2, 2, 3][level - 1]);
    },
    opens: (level) => [{ energy: 1 }, { energy: 1, hand: 1 }, { energy: 2, hand: 1 }][level - 1],
  },
  silk_thread: {
    fight(cards, level) {
      const reach = 150 * [1.6, 2.2, 3][level - 1];
      const collected = [-40, 40].map((beyond) => {
        const game = inHall({ cards, monsters: [monsterAt('goblin', 30)] });
        game.place.monsters[0].body.x = game.body.x + reach + beyond;
        game.slay(game.place.monsters);
        game.wait(seconds(2));
        return game.run.lantern.embers > 0;
      });
      expect(collected).toEqual([true, false]);
    },
    opens: (level) => [{ 'a.vulnerable': 1 }, all('vulnerable', 1), all('vulnerable', 2)][level - 1],
  },
  tiger_pelt: {
    fight(cards, level) {
      const game = inHall({ cards, ...STURDY, monsters: [monsterAt('kobold', 15)] }, SHEATHED);
      expect(game.next('attackRolled').guard).toBe(heroStats(inHall({}).sim).guard + 2 * level);
      expect(heroSheet(game.sim).guard.parts).toContainEqual({ source: 'card', id: 'tiger_pelt', value: 2 * level });
    },
    duel: (game, level) => expect(changesFrom(game, () => game.send({ type: 'endTurn' })).block).toBe(2 * level),
  },
  whetstone: {
    fight(cards, level) {
      const [bare, keen] = [{}, cards].map((held) => {
        const tuning = { ...DUMMIES, ...everyMonster({ guard: 0 }) };
        return inHall({ cards: held, monsters: [monsterAt('goblin', 15)] }, tuning).next('attackRolled');
      });
      expect([keen.bonus - bare.bonus, keen.damage - bare.damage]).toEqual([2 * level, level]);
    },
    opens: (level) => ({ strength: level }),
  },
  water_clock: {
    fight(cards, level) {
      const game = inHall({ cards: { paper_talisman: 1, ...cards }, monsters: [monsterAt('goblin', 15)] }, DUMMIES);
      const { cooldownMs } = content.actives.get('paper_talisman').levels[0];
      expect(activeNumbers(game).cooldownMs).toBeCloseTo(cooldownMs * (1 - 0.08 * level));
      game.wait(seconds(3));
      const gapOf = (type) => game.events(type)[1].t - game.events(type)[0].t;
      expect(gapOf('activeFired')).toBeCloseTo(cooldownMs * (1 - 0.08 * level), -1.1);
      expect(gapOf('swingStarted')).toBeCloseTo(1380 * (1 - 0.08 * level), -1.1);
    },
    duel(game, level) {
      const energies = times(4, () => {
        const { energy } = game.duel;
        nextTurn(game);
        return energy;
      });
      expect(energies).toEqual(
        [
          [3, 3, 3, 4],
          [3, 3, 4, 3],
          [3, 4, 3, 4],
        ][level - 1],
      );
    },
  },
};

describe.each(Object.keys(PASSIVES))('%s', (id) => {
  const { levels } = content.passives.get(id);
  const { fight, opens = () => ({}), duel } = PASSIVES[id];
  const each = test.each(levels.map((_, index) => index + 1));
  each('level %i in real time', (level) => fight({ [id]: level }, level));
  each('level %i in a duel', (level) => {
    const game = atTable({ cards: { [id]: level } });
    expect(headStart(game)).toEqual(opens(level));
    duel?.(game, level);
  });
});
