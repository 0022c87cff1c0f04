import type { ArtManifest } from '../../../src/platform/art.ts';
import { faceOf } from '../../../src/systems/queries/index.ts';
import { DUMMIES, monsterAt, SHEATHED, scenario } from '../../testing/index.ts';
import { shipped as content, SHIPPED } from '../../testing/shipped.ts';
import { atTable, deal, sparring } from '../../testing/table.ts';
import { Reel } from './reel.ts';
import type { Cell } from './sheet.ts';

const SPARRING = { ...SHIPPED, ...sparring() };

const MOMENTS_MS = [40, 120, 200, 320, 500];
const HERO_ACROSS = { duel: 0.2, realTime: 0.4 };

function playedCells(art: ArtManifest, id: string): Cell[][] {
  const game = atTable({}, SPARRING);
  // So that a card which counts these has something to count.
  game.duel.hero.block = 5;
  for (const enemy of game.duel.enemies) enemy.statuses.burn = 1;
  const reel = new Reel(art, game).send({ type: 'playCard', uid: deal(game, id) });
  const played = reel.strip(id, MOMENTS_MS, HERO_ACROSS.duel);
  const { effects, triggers } = faceOf(game.sim, { id, level: 1 });
  const actsLater = effects.some(({ kind }) => kind === 'later') || triggers.some(({ on }) => on !== 'cardPlayed');
  if (!actsLater) return [played];
  reel.strip(id, [1000], HERO_ACROSS.duel);
  reel.until('triggerFired', { type: 'endTurn' });
  return [played, reel.strip(`${id}, later`, MOMENTS_MS, HERO_ACROSS.duel)];
}

/** Every active and awakening as it is played in a duel, and again if it acts later. */
export function activeCells(art: ArtManifest): Cell[][] {
  return [...content.actives.ids(), ...content.awakenings.ids()].flatMap((id) => playedCells(art, id));
}

export function techniqueCells(art: ArtManifest): Cell[][] {
  return content.cards.ids().flatMap((id) => playedCells(art, id));
}

/** What is over too soon for a screenshot to catch. */
export function effectCells(art: ArtManifest): Cell[][] {
  const film = (label: string, reel: Reel): Cell[] => reel.strip(label, MOMENTS_MS, HERO_ACROSS.realTime);
  const facing = (overrides: Parameters<typeof scenario>[1], tuning = {}) =>
    scenario(
      'hall',
      { at: { column: 14, row: 15 }, monsters: [monsterAt('goblin', 18)], ...overrides },
      { ...SHIPPED, ...tuning },
    );
  const darts = (awakened: string[]) =>
    new Reel(art, facing({ cards: { paper_talisman: 5 }, awakened }, { ...DUMMIES, ...SHEATHED })).until('activeFired');

  const chest = facing({ monsters: [], chests: [{ column: 15, row: 15 }] });
  const shielded = facing({}, SHEATHED);
  shielded.run.shields = 1;
  const blasting = facing({ relics: ['firecracker'], monsters: [{ ...monsterAt('kobold', 15), health: 1 }] });
  blasting.run.counters['firecracker:kill'] = Number.MAX_SAFE_INTEGER;
  const mauled = atTable({}, { ...SHIPPED, ...sparring({ kind: 'Attack', value: 6 }) });
  return [
    film('box', new Reel(art, chest).until('boxOpened', { type: 'interact' })),
    film('shield', new Reel(art, shielded).until('shieldBroke')),
    film('relic', new Reel(art, blasting).until('blasted')),
    film('darts', darts([])),
    film('darts, awakened', darts(['paper_talisman'])),
    ...content.potions.ids().map((potion) => {
      const reel = new Reel(art, atTable({ potions: [potion] }, SPARRING)).send({ type: 'drinkPotion', index: 0 });
      return reel.strip(potion, MOMENTS_MS, HERO_ACROSS.duel);
    }),
    new Reel(art, mauled).until('duelHit', { type: 'endTurn' }).strip('monster', MOMENTS_MS, HERO_ACROSS.duel),
  ];
}
