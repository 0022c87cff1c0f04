import type { GameState } from '../src/app/state.ts';
import { giveUp } from './support/moves.ts';
import type { Player } from './support/player.ts';
import { expect, test } from './support/test.ts';

const CAPE_PRICE = 130;
/** As the content changes, a bot may need a few tries at winning or at dying. */
const MOST_RUNS = 12;

/** Runs in the page. The next seed that it draws is this one, so the hero's dice and each run are the same every time. */
function fixNextSeed(bits: number): void {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array) || array.length > 1) return draw(array);
    crypto.getRandomValues = draw;
    array[0] = bits;
    return array;
  };
}

async function setOut(player: Player, seed: number): Promise<GameState> {
  await player.visit('Gate');
  await player.look();
  await player.page.evaluate(fixNextSeed, seed);
  await player.button('Set out').click();
  const state = await player.state();
  expect(state.seed).toBe(seed.toString(36));
  return state;
}

/** Watches the bot until something is so. A talisman that it happened to find is declined. */
function watchUntil(player: Player, isSo: (state: GameState) => unknown): Promise<GameState> {
  return player.until(isSo, async ({ screen }) => {
    if (screen === 'revive') await player.button('Wake at the inn').click();
  });
}

function comeHome(player: Player): Promise<GameState> {
  return watchUntil(player, ({ where }) => where === 'village');
}

/** A run is given up as soon as the third that a death keeps would be enough. */
async function earn(player: Player, wanted: number): Promise<number> {
  for (let run = 0; run < MOST_RUNS; run++) {
    await setOut(player, run);
    const { where, ending } = await watchUntil(
      player,
      (state) => state.where === 'village' || state.credits >= 3 * wanted,
    );
    if (where !== 'village' && !ending) {
      await player.button('Pause').click();
      await giveUp(player);
    }
    const { bank } = await comeHome(player);
    if (bank >= wanted) return bank;
  }
  throw new Error(`${MOST_RUNS} runs did not bank ${wanted} credits`);
}

/** Goes on from a run that is under way. Returns the start and the result of the run that kills the hero. */
async function die(player: Player, underWay: GameState): Promise<{ start: GameState; result: GameState }> {
  let start = underWay;
  for (let run = 0; run < MOST_RUNS; run++) {
    const result = await watchUntil(player, ({ screen }) => screen === 'result');
    if (result.ending?.outcome === 'died') return { start, result };
    await comeHome(player);
    start = await setOut(player, MOST_RUNS + run + 1);
  }
  throw new Error(`The hero lived through ${MOST_RUNS} runs`);
}

test('a hero is made, earns, buys, reloads mid-fight, dies, and wakes poorer but still dressed', async ({
  page,
  player,
}) => {
  test.slow();
  await page.addInitScript(fixNextSeed, 1);
  await player.open('bot=skilled&speed=50');
  for (const button of ['Heroes', 'Knight', 'Roll the dice', 'Skip']) await player.button(button).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('하늘');
  await player.button('Create').click();
  expect(await player.state()).toMatchObject({ where: 'village', bank: 0, character: { name: '하늘', xp: 0 } });

  const earned = await earn(player, CAPE_PRICE);
  await player.visit('Rica’s shop');
  await page.getByRole('tab', { name: 'Armor' }).click();
  for (const button of [/^Straw Cape/, /^Buy/, 'Wear it now']) await player.button(button).click();
  const { character: dressed } = await player.state();
  expect(dressed?.equipment.back?.item).toBe('straw_cape');

  // A step of the clock at this speed is shorter than a result is shown.
  const reckless = 'bot=careless&speed=30';
  await player.open(reckless);
  const underWay = await setOut(player, MOST_RUNS);
  expect(underWay).toMatchObject({ bank: earned - CAPE_PRICE, character: { equipment: dressed?.equipment } });
  const fighting = await watchUntil(player, ({ room }) => room?.sealed && room.monsters > 0);
  await player.open(reckless);
  expect(await player.state()).toEqual({ ...fighting, paused: true });
  await player.button('Resume').click();

  const { start, result } = await die(player, underWay);
  const { gained = 0, lost = 0 } = result.runXp ?? {};
  expect(lost).toBeGreaterThan(0);
  const woken = {
    where: 'village',
    hero: { asleep: true },
    bank: start.bank + Math.floor(result.credits / 3),
    character: { name: '하늘', xp: (start.character?.xp ?? 0) + gained - lost, equipment: dressed?.equipment },
  };
  expect(await comeHome(player)).toMatchObject(woken);
  await player.open('');
  expect(await player.state()).toMatchObject(woken);
});
