import type { ArtManifest } from '../../../src/platform/art.ts';
import { ExplodingDie } from '../../../src/scenes/effects/die.ts';
import { MasksView } from '../../../src/scenes/hud/masks.ts';
import { echoFaceOf } from '../../../src/systems/queries/index.ts';
import { DUMMIES, monsterAt, SHEATHED, scenario } from '../../testing/index.ts';
import { shipped as content, SHIPPED } from '../../testing/shipped.ts';
import { Reel } from './reel.ts';
import type { Cell } from './sheet.ts';
import { type Studio, studioCell } from './studio.ts';

const MOMENTS_MS = [40, 120, 200, 320, 500];
const HERO_ACROSS = 0.35;
const CELL = { w: 238, h: 116 };

function cardCells(art: ArtManifest, id: string): Cell[][] {
  const monsters = [17, 19].map((column) => monsterAt('goblin', column));
  const game = scenario('hall', { echo: [id], monsters }, { ...SHIPPED, ...DUMMIES, ...SHEATHED });
  if (echoFaceOf(game.sim, { id, level: 1 }).length === 0) return [];
  return [new Reel(art, game).until('echoPlayed').strip(id, MOMENTS_MS, HERO_ACROSS)];
}

/** What the HUD draws, with the cell as its screen and the hero's feet well below it. */
function dieCell(art: ArtManifest, ms: number): Cell {
  return studioCell(art, { ...CELL, label: `die ${ms}` }, {}, ({ game, place, pictureAt }) => {
    const { x, y } = place.avatar.body;
    Object.assign(game.viewport, { size: CELL, centre: { x, y: y - CELL.h } });
    const die = new ExplodingDie();
    die.hear({ type: 'dieExploded', t: 0, roll: 27, x, y });
    die.paint(pictureAt(ms));
  });
}

/** With so many dodges of the first mask, and one more of each after it. */
function paintMasks({ place, pictureAt }: Studio, dodges: number): void {
  const [boss] = place.monsters;
  if (!boss) throw new Error('The scenario has no boss');
  for (const [nth, { attacks }] of content.bosses.get(boss.kind).masks.entries()) {
    for (const attack of attacks.slice(0, 1)) boss.dodged[attack] = dodges + nth;
  }
  new MasksView().paintOnBar(pictureAt(0), boss, { x: CELL.w - 40, y: CELL.h / 2 });
}

/** The exploding 20, each boss's masks, and the first beat of each card that has an echo. */
export function echoCells(art: ArtManifest): Cell[][] {
  const cards = [content.cards, content.actives, content.awakenings].flatMap((each) => each.ids());
  return [
    MOMENTS_MS.map((ms) => dieCell(art, ms)),
    content.bosses
      .ids()
      .map((boss, nth) =>
        studioCell(art, { ...CELL, label: boss }, { monsters: [monsterAt(boss, 20)] }, (studio) =>
          paintMasks(studio, nth),
        ),
      ),
    ...cards.flatMap((id) => cardCells(art, id)),
  ];
}
