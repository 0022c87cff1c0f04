import { expect } from 'vitest';
import { type Command, type CommandOf, type Duel, type Fighter, worldSchema } from '../../src/entities/index.ts';
import { chance, createRng, pick, type Rng, randomInt, shuffled } from '../../src/rules/rng.ts';
import { incomingDamage, preview } from '../../src/systems/queries/index.ts';
import { scenario } from './index.ts';
import { monsterAt } from './props.ts';
import { shipped as content, SHIPPED } from './shipped.ts';
import type { TestGame } from './testGame.ts';

const LONGEST = 400;
const FIGHT_SECONDS = 14;
const RING_EVERY = 7;

function some<Entry>(rng: Rng, list: readonly Entry[], min: number, max: number): Entry[] {
  return shuffled(rng, list).slice(0, randomInt(rng, { min, max }));
}

function randomBuild(rng: Rng, seed: string) {
  const actives = some(rng, content.actives.ids(), 0, 4);
  const levels = [
    ...actives.map((id) => [id, randomInt(rng, { min: 1, max: 5 })]),
    ...some(rng, content.passives.ids(), 0, 4).map((id) => [id, 2]),
  ];
  return {
    seed,
    act: randomInt(rng, { min: 1, max: 3 }),
    night: randomInt(rng, { min: 1, max: 5 }),
    cards: Object.fromEntries(levels),
    awakened: some(rng, actives, 0, 1),
    techniques: some(rng, content.cards.ids(), 0, 14),
    upgraded: some(rng, content.cards.ids(), 0, 20),
    relics: some(rng, content.relics.ids(), 0, 6),
    potions: some(rng, content.potions.ids(), 0, 3),
    echo: some(rng, content.cards.ids(), 0, content.rules.echo.beats),
    bell: pick(rng, [0, 0.6, 1]),
    lineup: some(rng, content.monsters.ids(), 1, 4),
    spirit: randomInt(rng, { min: 10, max: 150 }),
  };
}

/** Mostly what can be done, but also a card that is elsewhere, a dead target and a potion that is not there. */
function randomChoice(rng: Rng, { hand, enemies, nextUid }: Duel): CommandOf<'playCard' | 'drinkPotion'> {
  const target = pick(rng, enemies).id;
  if (chance(rng, 0.1)) return { type: 'drinkPotion', index: randomInt(rng, { min: -1, max: 3 }), target };
  const uid = hand.length > 0 && chance(rng, 0.9) ? pick(rng, hand).uid : randomInt(rng, { min: -1, max: nextUid });
  return { type: 'playCard', uid, target };
}

function expectSound(duel: Duel): void {
  const uids = [duel.drawPile, duel.hand, duel.discardPile, duel.exhaustPile].flat().map(({ uid }) => uid);
  expect(uids.sort((a, b) => a - b)).toEqual(Array.from({ length: duel.nextUid }, (_, uid) => uid));
  const fighters = [duel.hero, ...duel.enemies];
  const numbers = [
    duel.energy,
    ...duel.enemies.map(({ hp }) => hp),
    ...fighters.flatMap(({ block, statuses }) => [block, ...Object.values(statuses)]),
  ];
  expect(numbers.filter((number) => !Number.isInteger(number) || number < 0)).toEqual([]);
  const living = duel.enemies.filter(({ hp }) => hp > 0).map(({ id }) => id);
  expect([duel.hand.length <= 10, living.length <= 4, living.length === 0]).toEqual([true, true, duel.phase === 'won']);
  if (living.length > 0) expect(living).toContain(duel.targetId);
}

function numbersOf({ block, statuses }: Fighter, life: number, change?: Pick<Fighter, 'block' | 'statuses'>): number[] {
  return [
    life,
    block + (change?.block ?? 0),
    ...content.statuses.ids().map((each) => (statuses[each] ?? 0) + (change?.statuses[each] ?? 0)),
  ];
}

/** Looking at a choice and putting it back changes nothing; making it does just what was shown. */
function chooseAsPreviewed(game: TestGame, choice: CommandOf<'playCard' | 'drinkPotion'>): void {
  const { duel, hero } = game;
  const now = (): string => JSON.stringify([game.run, hero, game.world.nextId, game.world.home.found]);
  const before = now();
  const shown = preview(game.sim, choice);
  expect(now()).toBe(before);
  const foretold = duel.enemies.map((enemy) => {
    const change = shown?.enemies.find(({ id }) => id === enemy.id);
    return numbersOf(change?.dies ? { ...enemy, statuses: {} } : enemy, enemy.hp - (change?.hpLost ?? 0), change);
  });
  const spirit = hero.spirit + (shown?.hero.spirit ?? 0);
  const forHero = numbersOf(duel.hero, spirit, shown?.hero);
  const [heard, open] = [game.log.length, duel.dice.length];
  expect(game.send(choice) === null).toBe(shown !== null);
  if (!shown) expect(now()).toBe(before);
  // More dice were rolled than lay open, and the preview said that it could not tell.
  if (shown && shown.diceTaken > open) return;
  expect(duel.enemies.slice(0, foretold.length).map((enemy) => numbersOf(enemy, enemy.hp))).toEqual(foretold);
  // A level's Spirit is a roll of the dice, which a preview does not give away.
  const hasLevelled = game.log.slice(heard).some(({ type }) => type === 'levelGained');
  expect(numbersOf(duel.hero, hasLevelled ? spirit : hero.spirit)).toEqual(forHero);
}

function endTurnAsForetold(game: TestGame): void {
  const [foretold, heard] = [incomingDamage(game.sim), game.log.length];
  const commands: Command[] = [{ type: 'endTurn' }, { type: 'hurry' }];
  expect(commands.map((command) => game.send(command))[0]).toBeNull();
  const lost = game.log.slice(heard).reduce((sum, event) => sum + (event.type === 'spiritHurt' ? event.damage : 0), 0);
  if (game.hero.spirit > 0) expect(lost).toBe(foretold);
  else expect(lost).toBeLessThanOrEqual(foretold);
}

function playOut(rng: Rng, game: TestGame): void {
  for (let step = 0; step < LONGEST && game.screen === 'duel'; step++) {
    expectSound(game.duel);
    if (game.duel.phase !== 'hero') game.send({ type: 'hurry' });
    else if (chance(rng, 0.15)) endTurnAsForetold(game);
    else chooseAsPreviewed(game, randomChoice(rng, game.duel));
  }
}

/** Plays a random build against a random line-up at random, checking the table after every step. Returns how it ended. */
export function playRandomDuel(seed: string): string {
  const rng = createRng(seed, 'random duel');
  const game = scenario('duel', randomBuild(rng, seed), SHIPPED);
  game.next('turnStarted');
  playOut(rng, game);
  return game.screen;
}

/** Lets a random build and echo fight a random pack, with turns at the bell between. Returns how many beats were played. */
export function playRandomFight(seed: string): number {
  const rng = createRng(seed, 'random fight');
  const kinds = content.monsters.ids().filter((id) => !content.bosses.has(id));
  const monsters = some(rng, kinds, 2, 3).flatMap((kind) => [11, 16, 17].map((column) => monsterAt(kind, column, 400)));
  const game = scenario('hall', { ...randomBuild(rng, seed), lineup: undefined, monsters }, SHIPPED);
  for (let second = 0; second < FIGHT_SECONDS && game.screen === 'play'; second++) {
    game.run.quarters = game.run.maxQuarters;
    if (second % RING_EVERY === RING_EVERY - 1) game.run.bell.charge = 1;
    if (game.send({ type: 'ringBell' }) === null) playOut(rng, game);
    game.hold(pick(rng, ['left', 'right'] as const), 20);
    game.wait(980);
  }
  expect(worldSchema.safeParse(game.world).error).toBeUndefined();
  return game.events('echoPlayed').length;
}
