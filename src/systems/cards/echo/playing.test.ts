import { describe, expect, test } from 'vitest';
import { STILL, wounds } from '../../../../tools/testing/actives.ts';
import { BEAT_MS, echoDamageByRound, echoing, ROUND_MS } from '../../../../tools/testing/echo.ts';
import { ACTS, content, expectSameFuture, scenario, seconds } from '../../../../tools/testing/index.ts';
import { TestGame } from '../../../../tools/testing/testGame.ts';
import { checkWorld } from '../../../app/saves/checkWorld.ts';
import { px, TICK_MS } from '../../../rules/units.ts';
import { createSim, snapshot } from '../../index.ts';
import { echoFaceOf, echoOf, echoWorth } from '../../queries/index.ts';

const card = (id, level = 1) => ({ id, level });
const damageOf = (echo, rounds = 1, ...rest) => echoDamageByRound(echoing(echo, ...rest), rounds);
/** Each card played, with the beats since the first. */
const played = (game) => game.events('echoPlayed').map(({ card, t }) => [card, (t - TICK_MS) / BEAT_MS]);

describe('a round', () => {
  test('is five beats: the cards in order, then rests', () => {
    const game = echoing(['strike', 'defend', 'bash']);
    game.wait(ROUND_MS + BEAT_MS);
    expect(played(game)).toEqual([
      ['strike', 0],
      ['defend', 1],
      ['bash', 2],
      ['strike', 5],
    ]);
    expect(game.events('echoPlayed').map(({ beat }) => beat)).toEqual([0, 1, 2, 0]);
  });

  test('waits while no monster is near, and goes on from where it was', () => {
    const game = echoing(['strike', 'defend']);
    const [goblin] = game.place.monsters;
    game.wait(BEAT_MS / 2 + TICK_MS);
    goblin.body.x = game.body.x + px(content.rules.echo.range + 1);
    game.wait(seconds(3));
    expect(echoOf(game.sim)).toMatchObject({ beat: 0, beatShare: 0.5, isPlaying: false });
    goblin.body.x -= px(2);
    expect(game.until(() => game.events('echoPlayed').length === 2)).toBe(BEAT_MS / 2);
  });

  test('skips a rest for each card drawn, and never a card', () => {
    const game = echoing(['storm_drum', 'storm_drum']);
    game.wait(ROUND_MS);
    expect(played(game).map(([, beat]) => beat)).toEqual([0, 1, 3, 4]);
    const full = echoing(Array(5).fill('storm_drum'));
    full.wait(ROUND_MS + BEAT_MS);
    expect(full.events('echoPlayed').map(({ beat }) => beat)).toEqual([0, 1, 2, 3, 4, 0]);
  });

  test('plays added cards in its rests, and keeps none for the next', () => {
    const game = echoing(['paper_flurry', 'defend', 'defend']);
    expect(echoDamageByRound(game, 2)).toEqual([8, 8]);
    expect(game.events('echoPlayed').slice(3, 5)).toMatchObject([
      { card: 'paper_charm', beat: 3, as: 'added' },
      { card: 'paper_charm', beat: 4, as: 'added' },
    ]);
  });
});

describe('damage', () => {
  const woundsOf = (echo, columns) => {
    const game = echoing(echo, columns);
    game.wait(BEAT_MS);
    return wounds(game).map(String);
  };

  test('to a target is a bolt to the nearest, to all a ring, and to the others a leap', () => {
    expect(woundsOf(['strike'], [22, 9])).toEqual(['1,6']);
    expect(woundsOf(['shaman_fan'], [16, 11, 20])).toEqual(['0,4', '1,4']);
    expect(woundsOf(['thunder_rod'], [20, 23, 7])).toEqual(['0,9', '1,4']);
  });

  test('of a volley goes on to the next monster when one dies', () => {
    const game = echoing(['paper_talisman'], [16, 19]);
    game.place.monsters[0].health = 1;
    game.wait(TICK_MS);
    expect(wounds(game).map(String)).toEqual(['0,3', '1,3']);
    expect(game.events('echoBolt').map(({ hit }) => hit)).toEqual([0, 1]);
  });

  test('is scaled 1, 1.5 and 3 by act, and block is not', () => {
    expect(ACTS.map((act) => damageOf(['strike'], 1, [16], { act })[0])).toEqual([6, 9, 18]);
    expect(echoFaceOf(echoing([], [], { act: 3 }).sim, card('defend'))).toMatchObject([{ amount: 5 }]);
  });

  test('goes through a shield, and only a bolt staggers', () => {
    const struck = (id) => {
      const game = echoing([id], [], { monsters: [{ monster: 'hobgoblin', at: { column: 16, row: 15 } }] });
      game.wait(TICK_MS);
      return [wounds(game).length, game.place.monsters[0].state];
    };
    expect([struck('strike'), struck('shaman_fan')]).toEqual([
      [1, 'hit'],
      [1, 'idle'],
    ]);
  });

  test('is marked as the echo’s, its Burn too, and tallied for the card', () => {
    const game = echoing(['strike', 'brand']);
    game.wait(ROUND_MS);
    expect(game.events('monsterHurt').map(({ by, damage, echo }) => `${by} ${damage} ${echo}`)).toEqual(
      ['strike 6', 'brand 5', 'burn 3', 'burn 2', 'burn 1'].map((wound) => `${wound} true`),
    );
    expect(game.run.damage.weapon).toEqual({ fight: 6, echo: 6, duel: 0 });
    expect(game.run.damage.brand.echo).toBeCloseTo(11);
  });
});

describe('order matters', () => {
  test.each([
    ['Vulnerable before the blow', ['bash', 'Brandish', 'Brandish']],
    ['Bellows after the Burn', ['wildfire', 'bellows']],
    ['Flashover after the Burn', ['ember_flick', 'flashover']],
    ['block before Gate Slam', ['stone_wall', 'gate_slam']],
    ['Finale last', ['strike', 'strike', 'finale']],
  ])('%s', (_, best) => {
    const worst = best.toReversed();
    const total = (echo) => damageOf(echo, 2).reduce((a, b) => a + b);
    expect(total(best)).toBeGreaterThan(total(worst));
    const worth = (echo) =>
      echoWorth(
        content,
        echo.map((id) => card(id)),
        1,
      ).damage;
    expect(worth(best)).toBeGreaterThan(worth(worst));
  });

  test('a bolt goes first to a monster that takes more, and one that counts Burn to the one that burns most', () => {
    const game = echoing(['strike', 'flashover'], [16, 19, 22]);
    const [, exposed, burning] = game.place.monsters;
    exposed.statuses.push({ id: 'vulnerable', stacks: 1, ticksLeft: 999, givers: [] });
    burning.statuses.push({ id: 'burn', stacks: 5, ticksLeft: 999, givers: [] });
    game.wait(2 * BEAT_MS);
    expect(wounds(game).map(String)).toEqual(['1,9', '2,10']);
  });
});

describe('one round is a turn', () => {
  test('what is left for next turn comes from the second round', () => {
    expect(damageOf(['spark_kite'], 3)).toEqual([0, 11, 11]);
  });

  test('what grows stops at three rounds’ worth', () => {
    expect(damageOf(['drawn_blade'], 5)).toEqual([5, 10, 15, 15, 15]);
    expect(damageOf(['crescent_moon'], 5)).toEqual([12, 13, 14, 15, 15]);
    expect(damageOf(['chestnut_burr'], 5)).toEqual([2, 4, 6, 6, 6]);
  });

  test('a Power installs once, and its triggers come each round at twice their strength', () => {
    expect(damageOf(['sapsal_dog'], 2)).toEqual([6, 6]);
    const game = echoing(['village_guardians']);
    game.wait(3 * ROUND_MS);
    expect(game.events('echoBlock').map(({ amount }) => amount)).toEqual([28, 14, 14]);
  });

  test('a Power answers the cards after it, and in later rounds all of them', () => {
    expect(damageOf(['defend', 'sword_dance', 'defend'], 3)).toEqual([2, 4, 4]);
  });

  test('a Power keeps its conditions and its count', () => {
    const when = [{ fact: 'cardType', is: 'Skill' }];
    const triggers = [
      { on: 'cardPlayed', when, effects: [{ kind: 'damage', amount: 1 }] },
      { on: 'turnEnd', every: 2, effects: [{ kind: 'damage', amount: 50 }] },
    ];
    const tuning = { ...STILL, 'cards.json': { sword_dance: { triggers } } };
    expect(damageOf(['sword_dance', 'defend', 'strike'], 4, [16], {}, tuning)).toEqual([8, 108, 8, 108]);
  });

  test('a card that exhausts plays once a fight, and its beat is then a rest', () => {
    const game = echoing(['paper_charm', 'strike']);
    expect(echoDamageByRound(game, 2)).toEqual([10, 6]);
    expect(echoOf(game.sim).spent).toEqual([true, false]);
  });
});

test('energy moves the actives’ cooldowns on', () => {
  const game = echoing(['second_wind'], [16], { cards: { totem_post: 1 } });
  const [held] = game.run.build.actives;
  held.cooldownTicks = 500;
  game.wait(TICK_MS);
  expect(held.cooldownTicks).toBe(500 - 1 - content.rules.echo.energyMs / TICK_MS);
});

test('a price is not paid, and halves the card; healing is silent', () => {
  const game = echoing(['spirit_lance', 'blood_oath', 'mending_rite'], [16], { spirit: 10 });
  const { mana } = game.hero;
  expect(echoDamageByRound(game, 1)).toEqual([7]);
  expect(game.events('echoHaste')).toMatchObject([{ ms: content.rules.echo.energyMs }]);
  expect([game.hero.spirit, game.hero.mana, played(game).length]).toEqual([10, mana, 2]);
  expect(echoFaceOf(game.sim, card('mending_rite'))).toEqual([]);
});

test('a card may override its echo in data, and the override grows with its level', () => {
  const echo = { effects: [{ kind: 'damage', amount: 10, to: 'all' }] };
  const tuning = { ...STILL, 'cards.json': { strike: { echo }, paper_charm: { echo: { exhaust: false } } } };
  expect(damageOf(['strike'], 1, [16, 12], { cards: { weapon: 3 } }, tuning)).toEqual([34]);
  expect(damageOf(['paper_charm'], 2, [16], {}, tuning)).toEqual([4, 4]);
});

describe('block', () => {
  test('becomes a shield at 15, and the next needs twice as much', () => {
    const game = echoing(Array(5).fill('defend'));
    game.wait(2 * ROUND_MS);
    expect(game.events('shieldGained').map(({ t }) => 1 + (t - TICK_MS) / BEAT_MS)).toEqual([3, 9]);
    expect([game.run.shields, echoOf(game.sim)]).toMatchObject([2, { block: 5, blockNeeded: 60 }]);
  });

  test('waits at the brim while the hero has all the shields that can be held', () => {
    const game = echoing(['stone_wall']);
    game.run.shields = content.rules.combat.maxShields;
    game.wait(3 * ROUND_MS);
    expect([game.events('shieldGained'), echoOf(game.sim)]).toMatchObject([[], { block: 15, blockNeeded: 15 }]);
  });
});

describe('a fight', () => {
  const GAINS = ['stone_wall', 'gather_breath', 'defend'];
  const gainsOf = ({ run, sim }) => [run.shields, run.statuses.length, echoOf(sim).block, echoOf(sim).blockNeeded];

  test('is over after 5 s without monsters: all that the echo gave lapses, and a relic’s shield stays', () => {
    const game = echoing(GAINS);
    game.run.shields = 1;
    game.wait(ROUND_MS);
    game.slay(game.place.monsters);
    game.wait(content.rules.echo.quietMs - TICK_MS);
    expect(gainsOf(game)).toEqual([2, 1, 5, 30]);
    game.wait(TICK_MS);
    expect([gainsOf(game), echoOf(game.sim).spent]).toEqual([
      [1, 0, 0, 15],
      [false, false, false],
    ]);
  });

  test('begins afresh as a room seals, and is not ended by keeping away in it', () => {
    const game = scenario('horde-door', { echo: GAINS, cards: {} }, STILL);
    Object.assign(game.run.echo, { round: 3, shieldsMade: 3 });
    game.press('right');
    game.next('roomSealed');
    game.until(() => game.run.statuses.length > 0);
    for (const monster of game.place.monsters) monster.risingTicks = 9999;
    game.wait(2 * content.rules.echo.quietMs);
    expect(gainsOf(game)).toEqual([1, 1, 0, 30]);
  });
});

test('an echo that has played for a minute is faint, in later fights too', () => {
  const game = echoing(['Brandish', 'strike']);
  expect(echoDamageByRound(game, 11).slice(9)).toEqual([19, 10]);
  game.slay(game.place.monsters);
  game.wait(seconds(10));
  expect([game.events('echoFaded').length, echoOf(game.sim)]).toMatchObject([1, { isFaint: true, strength: 0.5 }]);
  expect(echoWorth(content, game.run.echo.cards, 1, true).damage).toBe(10);
});

test.each([
  [['bash', 'Brandish', 'shaman_fan']],
  [['gather_breath', 'paper_talisman', 'thunder_rod', 'drawn_blade']],
  [['sword_dance', 'paper_flurry', 'wildfire']],
  [['storm_drum', 'stone_wall', 'gate_slam']],
])('%j is worth what it does to three monsters', (echo) => {
  const { rounds } = content.rules.echo.worth;
  const game = echoing(echo, [15, 16, 17]);
  const damage = echoDamageByRound(game, rounds).reduce((a, b) => a + b);
  const block = game.events('echoBlock').reduce((sum, { amount }) => sum + amount, 0);
  const worth = echoWorth(content, game.run.echo.cards, 1);
  // Half as much again is rounded by chance.
  expect(Math.abs(worth.damage - damage / rounds)).toBeLessThanOrEqual(0.5);
  expect(worth.block).toBe(block / rounds);
});

test('a run resumes exactly from any tick of a round', () => {
  const echo = ['nine_tails', 'talisman_storm', 'hundred_and_eight', 'bash'];
  const start = () => echoing(echo, [16, 11, 20], { quarters: 99 }, {});
  const [game, resumed] = [start(), start()];
  let { sim } = resumed;
  for (let ms = 0; ms < 2 * ROUND_MS; ms += TICK_MS) {
    const saved = JSON.parse(snapshot(sim));
    const next = new TestGame(createSim(content, ms % BEAT_MS === 0 ? checkWorld(content, saved) : saved), resumed.log);
    next.wait(TICK_MS);
    sim = next.sim;
  }
  game.wait(2 * ROUND_MS);
  expect(resumed.log).toEqual(game.log);
  expect(new TestGame(sim).hash).toBe(game.hash);
  expect([...new Set(game.events('monsterHurt').map(({ by }) => by))]).toEqual(
    expect.arrayContaining(['burn', 'paper_charm']),
  );
  expectSameFuture(game, (each) => each.wait(ROUND_MS));
});
