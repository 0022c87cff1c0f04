import type { Place, Run } from '../../entities/index.ts';
import {
  actProgress,
  bossInFight,
  isOpeningAct,
  lanternProgress,
  leftUntilBoss,
  metresOut,
  type Rescue,
  rescueInHand,
} from '../../systems/queries/index.ts';
import { BRASS, GOLD, INK, JADE, MUTED, mixColours, PAPER, SLATE } from '../paint/colours.ts';
import { closing, mix, progress } from '../paint/easing.ts';
import { Memo } from '../paint/memo.ts';
import type { Pen } from '../paint/pen.ts';
import type { Picture } from '../paint/picture.ts';
import { fade, fill, glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { clockText } from './clockText.ts';
import { HUD } from './layout.ts';

const BAR = { h: 5, parts: 10, easeMs: 120, stepsPerPx: 4, track: mixColours(INK, SLATE, 0.4) };
const RULE = { from: 42, length: 44, gap: 14 };
const TURNED_BACK_METRES = 5;
const LAST_MINUTE_MS = 60_000;

/** The lantern's embers, along the top edge of the screen. */
export class LanternBar {
  private shown = 0;

  paint({ pen: given, game, view }: Picture): void {
    const { embers, needed } = lanternProgress(game);
    const lantern = game.world.run?.lantern;
    // It stays full until its offer has been taken.
    const share = lantern && lantern.filled > lantern.spent ? 1 : progress(embers, needed);
    this.shown = mix(this.shown, share, closing(game.clock.frameMs, BAR.easeMs));
    const tip = Math.round(view.w * this.shown * BAR.stepsPerPx) / BAR.stepsPerPx;
    given.keep(this, [view.w, tip], (pen) => {
      const { h, parts } = BAR;
      pen.draw(fill({ x: 0, y: 0, w: view.w, h }, BAR.track));
      pen.draw({ ...fill({ x: 0, y: 0, w: tip, h }, JADE), shades: [0.7, 1, 0.55, 0.8] });
      for (const part of span(1, parts)) pen.draw(fill({ x: (view.w * part) / parts, y: 0, w: 1.5, h }, INK));
      pen.draw(glow({ x: tip, y: h / 2 }, { w: 40, h: 30 }, JADE, progress(tip, 20)));
    });
  }
}

interface Heading {
  text: string;
  colour: number;
  caption: string;
}

/** The number at the top of the screen, between two rules, with its caption. */
function paintHeading(pen: Pen, x: number, { text, colour, caption }: Heading): void {
  const y = HUD.firstRowY - 2;
  const style = { size: 25, serif: true, colour, align: 0.5 };
  const from = Math.max(RULE.from, pen.measure(text.replace(/\d/g, '0'), style) / 2 + RULE.gap);
  pen.write(text, { x, y }, style);
  const rule = { y: y - 0.6, w: RULE.length, h: 1.2 };
  pen.draw(fade({ ...rule, x: x - from - RULE.length }, BRASS, 1, 'right'));
  pen.draw(fade({ ...rule, x: x + from }, BRASS, 1, 'left'));
  for (const side of [-1, 1]) pen.draw({ name: 'icons/level_full', x: x + side * from, y, scale: 0.85 });
  pen.write(caption, { x, y: y + HUD.captionBelow }, { size: 13, colour: MUTED, align: 0.5 });
}

/** With room encounters off, it is kills that count. */
export function actCaption({ game, language }: Pick<Picture, 'game' | 'language'>): string {
  const { secured, hordes } = actProgress(game);
  if (hordes > 0) return language.t('hud.secured', { secured, hordes });
  const count = game.content.features.roomEncounters.enabled ? 0 : leftUntilBoss(game);
  return count > 0 ? language.t('hud.sealKills', { count }) : '';
}

/** A new player would take the clock for a limit on their life, and has more need of the goal. */
function goalHeading(picture: Pick<Picture, 'game' | 'language'>): Heading {
  const { game, language } = picture;
  const count = leftUntilBoss(game);
  const caption = count > 0 ? language.t('hud.toBoss', { count }) : language.t('hud.bossOpen');
  return { text: actCaption(picture), colour: PAPER, caption: bossInFight(game) ? '' : caption };
}

/** The act's clock, and under it the horde rooms secured. */
export function actHeading(picture: Pick<Picture, 'game' | 'language'>): Heading {
  const { clockLeftMs, hordes } = actProgress(picture.game);
  if (hordes > 0 && isOpeningAct(picture.game)) return goalHeading(picture);
  return {
    text: clockText(clockLeftMs),
    colour: clockLeftMs < LAST_MINUTE_MS ? GOLD : PAPER,
    caption: actCaption(picture),
  };
}

function rescueCaption({ game, language: { t } }: Picture, rescue: Rescue): string {
  const person = t(`person.${rescue.person}`);
  if (rescue.step === 'siege') return t('hud.rescue.siege', { ...rescue, person });
  const metres = Math.round(metresOut(game, rescue.x));
  return t(`hud.rescue.${metres > 0 ? rescue.step : 'leadHome'}`, { person, metres });
}

/** How far from home the hero is, and under it who is to be fetched or, on the way back, the farthest of this trip. */
function distanceHeading(picture: Picture, { farthestMetres }: Run, { avatar }: Place): Heading {
  const { game, language } = picture;
  const metres = Math.max(0, Math.floor(metresOut(game, avatar.body.x)));
  const rescue = rescueInHand(game);
  const farthest =
    farthestMetres - metres >= TURNED_BACK_METRES ? language.t('hud.farthest', { metres: farthestMetres }) : '';
  return {
    text: language.t('hud.metres', { metres }),
    colour: PAPER,
    caption: rescue ? rescueCaption(picture, rescue) : farthest,
  };
}

export class RunHeading {
  private readonly heading = new Memo<Heading>();

  paint(picture: Picture, run: Run, place: Place): void {
    const { pen, game, view, language } = picture;
    const { text, colour, caption } = this.heading.of([game.changes.revision, language.code], () =>
      run.kind === 'wilds' ? distanceHeading(picture, run, place) : actHeading(picture),
    );
    pen.keep(this, [view.w, text, colour, caption], (kept) =>
      paintHeading(kept, view.w / 2, { text, colour, caption }),
    );
  }
}
