import type { GameEvent } from '../entities/index.ts';
import { paintDangerPips } from './attacks/telegraphs.ts';
import { BellHud } from './bell/hud.ts';
import { ExplodingDie } from './effects/die.ts';
import { HurtFeedback } from './effects/hurt.ts';
import { FloatingNumbers } from './effects/numbers.ts';
import { BossBar, titleShare } from './hud/bossBar.ts';
import { EchoString } from './hud/echoString.ts';
import { paintPotions, paintRelics } from './hud/keepsakes.ts';
import { Minimap } from './hud/minimap.ts';
import { hasMinimap, runAfield } from './hud/mode.ts';
import { paintEdgeArrows, paintPrompt } from './hud/pointers.ts';
import { LanternBar, RunHeading } from './hud/progress.ts';
import { cornerShares, PurseView, paintBank, purseRight } from './hud/purse.ts';
import { paintRuleGauge, paintRulePointer } from './hud/ruleGauge.ts';
import { paintDungeonSigns, paintSigns } from './hud/signs.ts';
import { SlotFlashes } from './hud/slotFlashes.ts';
import { SlotsView } from './hud/slots.ts';
import { VitalsView } from './hud/vitals.ts';
import { INK } from './paint/colours.ts';
import type { Picture } from './paint/picture.ts';
import { fade } from './paint/shapes.ts';
import { PaintedScene } from './paintedScene.ts';
import { paintDoorPointers } from './things/doorSigns.ts';

const TOP_SHADE = { h: 110, alpha: 0.85 };

/** All that is drawn at the screen's scale: numbers, pointers and the HUD. */
export class HudScene extends PaintedScene {
  private readonly hurt = new HurtFeedback();
  private readonly numbers = new FloatingNumbers();
  private readonly vitals = new VitalsView();
  private readonly lantern = new LanternBar();
  private readonly bell = new BellHud();
  private readonly boss = new BossBar();
  private readonly echo = new EchoString();
  private readonly die = new ExplodingDie();
  private readonly purse = new PurseView();
  private readonly heading = new RunHeading();
  private readonly minimap = new Minimap();
  private readonly slots = new SlotsView();
  private readonly flashes = new SlotFlashes();

  protected hear(event: GameEvent): void {
    this.hurt.hear(event, this.context.game.content);
    this.numbers.hear(event, this.context);
    this.vitals.hear(event);
    this.purse.hear(event);
    this.flashes.hear(event, this.context.game.world.run?.build);
    this.echo.hear(event);
    this.die.hear(event);
    this.bell.hear(event, this.context.game);
    this.boss.hear(event);
    this.minimap.hear(event);
  }

  protected paint(picture: Picture): void {
    const { game, pen, view } = picture;
    const { place } = game.world;
    const run = runAfield(game.world);
    if (!place) return;
    const { safe, duelShare } = game.viewport;
    // The HUD's corners are those of the safe area.
    const framed = { ...picture, pen: pen.shifted(safe), view: { x: 0, y: 0, w: safe.w, h: safe.h } };
    const realTime = { ...framed, pen: framed.pen.faded(1 - duelShare) };
    this.hurt.paintFlash(picture);
    this.bell.paintOverRoom(picture);
    // A monster may walk behind it, and its pips must still be seen.
    if (run) this.echo.paint(realTime, run);
    this.numbers.paint(picture);
    this.die.paint(picture);
    if (game.screen === 'play') this.boss.paintOverBoss(picture);
    paintDangerPips(picture, place);
    if (place.land) paintSigns(picture, place);
    else if (run && game.screen === 'play') paintDungeonSigns(picture, place);
    if (game.screen === 'play') paintDoorPointers(picture, place);
    if (game.screen === 'play') paintRulePointer(picture);
    if (game.screen === 'play') paintPrompt(picture);
    if (picture.quality === 'high')
      pen.draw(fade({ x: 0, y: 0, w: view.w, h: TOP_SHADE.h }, INK, TOP_SHADE.alpha, 'top'));
    const afterVitals = this.vitals.paint(framed, run);
    if (!run) {
      paintBank(framed);
      return;
    }
    // Over a reward the pause button stands in the same place.
    this.purse.paint(game.screen === 'reward' ? realTime : framed, run);
    this.lantern.paint(realTime);
    const belt = { ...realTime, pen: realTime.pen.faded(1 - titleShare(game)) };
    this.bell.paintGauge(belt, run, this.slots.paint(belt, run.build, place.avatar, this.flashes));
    paintRelics(realTime, this.flashes, purseRight(picture, run));
    paintPotions(realTime, run.build, this.flashes, afterVitals);
    // An offer's heading stands in the same place.
    if (game.screen !== 'offer') this.heading.paint(realTime, run, place);
    if (hasMinimap(game.content, run))
      this.minimap.paint({ ...framed, pen: framed.pen.faded(cornerShares(duelShare).minimap) }, place);
    paintRuleGauge(realTime);
    this.boss.paint(realTime);
    paintEdgeArrows({ ...picture, pen: pen.faded(1 - duelShare) });
  }
}
