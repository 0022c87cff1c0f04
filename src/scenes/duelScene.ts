import type { GameEvent } from '../entities/index.ts';
import { actorBoxesOf } from './duel/actorBoxes.ts';
import { paintStatuses } from './duel/statuses.ts';
import { WonHearts } from './duel/wonHearts.ts';
import { INK } from './paint/colours.ts';
import type { Picture } from './paint/picture.ts';
import { fade } from './paint/shapes.ts';
import { PaintedScene } from './paintedScene.ts';

const HAND_SHADE = { share: 0.36, alpha: 0.85 };

/** What a duel lays over the room. The fighters stay in the play scene, and their plates are the table's. */
export class DuelScene extends PaintedScene {
  private readonly hearts = new WonHearts();

  protected hear(event: GameEvent): void {
    this.hearts.hear(event, this.context.game);
  }

  protected paint(picture: Picture): void {
    const { game, view } = picture;
    const { run, place } = game.world;
    const { duelShare } = game.viewport;
    if (game.actorBoxes.size > 0) game.actorBoxes.clear();
    this.hearts.paint(picture);
    if (!place || duelShare === 0) return;
    const faded = { ...picture, pen: picture.pen.faded(duelShare) };
    const h = view.h * HAND_SHADE.share;
    if (picture.quality === 'high')
      faded.pen.draw(fade({ ...view, y: view.h - h, h }, INK, HAND_SHADE.alpha, 'bottom'));
    if (!run?.duel) return;
    const { hero, enemies } = run.duel;
    for (const { actor, box, zoom } of actorBoxesOf(picture, place, run.duel)) {
      game.actorBoxes.set(actor, box);
      const fighter = actor === 'hero' ? hero : enemies.find(({ id, hp }) => id === actor && hp > 0);
      if (fighter) paintStatuses(faded, fighter, box, zoom);
    }
  }
}
