import { GENDERS, SLOTS } from '../../../src/content/index.ts';
import type { Command } from '../../../src/entities/index.ts';
import { chance, pick, pickWeighted, type Rng, randomInt } from '../../../src/rules/rng.ts';
import type { Seen } from '../../../src/systems/queries/index.ts';

const CHANCE_A_TICK = 0.1;

const anyNumber = (rng: Rng): number => randomInt(rng, { min: -1, max: 6 });
const anyHero = (rng: Rng, { world }: Seen): number => pick(rng, [-1, ...world.home.heroes.map(({ id }) => id)]);

const COMMANDS: readonly (readonly [weight: number, make: (rng: Rng, seen: Seen) => Command])[] = [
  [30, (rng) => ({ type: 'move', direction: pick(rng, [-1, 0, 1, 1, 1, 1, 1]) })],
  [20, (rng) => ({ type: 'jump', held: chance(rng, 0.5) })],
  [5, () => ({ type: 'interact' })],
  [5, () => ({ type: 'enterVillage' })],
  [0.1, () => ({ type: 'leaveVillage' })],
  [
    2,
    (rng, { content }) => ({
      type: 'rollHero',
      class: pick(rng, content.classes.ids()),
      race: pick(rng, content.races.ids()),
      gender: pick(rng, GENDERS),
      keepDice: chance(rng, 0.3),
    }),
  ],
  [0.5, (rng) => ({ type: 'createHero', name: pick(rng, ['', 'Mira', '달래']) })],
  [1, (rng, seen) => ({ type: 'selectHero', id: anyHero(rng, seen) })],
  [0.3, (rng, seen) => ({ type: 'retireHero', id: anyHero(rng, seen) })],
  [10, (rng, { content }) => ({ type: 'buy', item: pick(rng, content.items.ids()), count: anyNumber(rng) })],
  [2, (rng) => ({ type: 'sell', index: anyNumber(rng), count: anyNumber(rng) })],
  [1, (rng) => ({ type: 'buyBack', index: anyNumber(rng), count: anyNumber(rng) })],
  [4, (rng) => ({ type: 'enchant', slot: pick(rng, SLOTS) })],
  [5, (rng) => ({ type: 'equip', index: anyNumber(rng) })],
  [1, (rng) => ({ type: 'unequip', slot: pick(rng, SLOTS) })],
  [3, (rng) => ({ type: 'useItem', index: anyNumber(rng) })],
  [1, (rng) => ({ type: 'setHabit', habit: 'auto_eat', on: chance(rng, 0.5) })],
  [1, () => ({ type: 'rest' })],
  [0.3, (rng, { content }) => ({ type: 'startTrip', person: pick(rng, ['nobody', ...content.wanderers.ids()]) })],
  [
    2,
    (rng, { content: { monsters, potions, books, cards, actives } }) => {
      const shelves = [
        ['familiar', monsters],
        ['potion', potions],
        ['books', books],
        ['technique', cards],
        ['active', actives],
      ] as const;
      const [part, shelf] = pick(rng, shelves);
      return { type: 'setOutfit', part, id: pick(rng, ['nothing', ...shelf.ids()]), isTaken: chance(rng, 0.8) };
    },
  ],
  [0.4, (rng) => ({ type: 'startRun', seed: `soak ${rng.drawn}`, night: anyNumber(rng) })],
  [0.1, (rng) => ({ type: 'startDaily', date: `2027-01-${randomInt(rng, { min: 8, max: 31 })}` })],
];

/** What the `random` bot is to a run, for the title and the village. */
export function fuzzAtHome(rng: Rng, seen: Seen): Command[] {
  return chance(rng, CHANCE_A_TICK) ? [pickWeighted(rng, COMMANDS, ([weight]) => weight)[1](rng, seen)] : [];
}
