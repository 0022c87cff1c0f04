import type { GameEvent } from '../entities/index.ts';
import { EnemyOverheads } from './duel/enemyOverheads.ts';
import { paintHeroOverhead } from './duel/heroOverhead.ts';
import { TargetBrackets } from './duel/targetBrackets.ts';
import { INK } from './paint/colours.ts';
import type { Picture, Stage } from './paint/picture.ts';
import { fade } from './paint/shapes.ts';
import { PaintedScene } from './paintedScene.ts';

const HAND_SHADE = { share: 0.36, alpha: 0.85 };

/** What a duel lays over the room. The fighters themselves stay in the play scene. */
export class DuelScene extends PaintedScene {
  private readonly overheads = new EnemyOverheads();
  private readonly brackets = new TargetBrackets();

  constructor(stage: Stage) {
    super('duel', stage);
  }

  protected hear(event: GameEvent): void {
    this.brackets.hear(event);
  }

  protected paint(picture: Picture): void {
    const { game, view } = picture;
    const { run, place } = game.world;
    const { duelShare } = game.viewport;
    if (!place || duelShare === 0) return;
    const faded = { ...picture, pen: picture.pen.faded(duelShare) };
    const h = view.h * HAND_SHADE.share;
    if (picture.quality === 'high')
      faded.pen.draw(fade({ ...view, y: view.h - h, h }, INK, HAND_SHADE.alpha, 'bottom'));
    if (!run?.duel) return;
    this.brackets.paint(faded, place, run.duel);
    this.overheads.paint(faded, place, run.duel);
    paintHeroOverhead(faded, place, run.duel);
  }
}
