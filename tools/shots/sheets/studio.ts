import { Game } from '../../../src/app/game.ts';
import { type Scenario, scenarioSchema } from '../../../src/content/index.ts';
import type { GameEvent, Place } from '../../../src/entities/index.ts';
import type { ArtManifest } from '../../../src/platform/art.ts';
import { createLanguage } from '../../../src/platform/language.ts';
import { DEFAULT_LANGUAGE } from '../../../src/platform/languageCodes.ts';
import type { Rect, Size } from '../../../src/rules/geometry.ts';
import { ActorTimeline } from '../../../src/scenes/actors/timeline.ts';
import type { Pen } from '../../../src/scenes/paint/pen.ts';
import type { Picture } from '../../../src/scenes/paint/picture.ts';
import { createSim } from '../../../src/systems/index.ts';
import { shipped as content } from '../../testing/shipped.ts';
import type { Cell } from './sheet.ts';

const PLAIN = { noFlashes: false, reducedMotion: false, noShake: false, outlines: false, largeText: false };

const FLOOR_PX = 20;
const language = createLanguage(content, DEFAULT_LANGUAGE);

/** A game that never runs, in which an actor is put into a state and pictured. Its events happen at time 0. */
export interface Studio {
  game: Game;
  place: Place;
  timeline: ActorTimeline;
  feet: { x: number; y: number };
  hear(event: GameEvent): void;
  pictureAt(now: number): Picture;
}

export function pictureOf(game: Game, art: ArtManifest, pen: Pen, view: Rect, now: number): Picture {
  const controls = { device: 'touch', prompt: () => null } as const;
  return { game, art, language, controls, comfort: PLAIN, quality: 'high', pen, view, now };
}

export function studioCell(
  art: ArtManifest,
  { label, w, h }: Size & { label: string },
  scene: Partial<Scenario>,
  paint: (studio: Studio) => void,
): Cell {
  return {
    label,
    w,
    h,
    paint(pen) {
      const game = new Game(createSim(content));
      game.startScenario(scenarioSchema.parse({ ...content.scenarios.get('hall'), ...scene }));
      const { place } = game.world;
      if (!place) throw new Error('The scenario has no place');
      const timeline = new ActorTimeline();
      const view = { x: 0, y: 0, w, h };
      paint({
        game,
        place,
        timeline,
        feet: { x: w / 2, y: h - FLOOR_PX },
        hear: (event) => timeline.hear(event, game),
        pictureAt: (now) => pictureOf(game, art, pen, view, now),
      });
    },
  };
}
