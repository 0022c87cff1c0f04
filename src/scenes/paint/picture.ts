import type { Game } from '../../app/game.ts';
import type { Comfort } from '../../app/settings/comfort.ts';
import type { Controls } from '../../app/settings/controls.ts';
import type { Quality } from '../../app/view/governor.ts';
import type { ArtManifest } from '../../platform/art.ts';
import type { LiveLanguage } from '../../platform/language.ts';
import type { Rect } from '../../rules/geometry.ts';
import type { Pen } from './pen.ts';

/** What every scene is given. */
export interface SceneContext {
  game: Game;
  controls: Pick<Controls, 'device' | 'prompt'>;
  language: Pick<LiveLanguage, 't' | 'has' | 'code'>;
  art: ArtManifest;
  comfort: Readonly<Comfort>;
  /** `low` leaves out decoration, and never what the player must read. */
  quality: Quality;
}

/** What every view is given, once a frame. */
export interface Picture extends SceneContext {
  pen: Pen;
  /** Game time, which stops when the game does. */
  now: number;
  /** What fills the canvas, in the pen's coordinates. */
  view: Rect;
}
