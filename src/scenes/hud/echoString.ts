import type { EventOf, GameEvent, Run } from '../../entities/index.ts';
import type { Point, Rect } from '../../rules/geometry.ts';
import { echoOf } from '../../systems/queries/index.ts';
import { ECHO_CARD_PX, paintEchoCard } from '../echo/card.ts';
import { BLOCK, ECHO, INK, LANTERN_LIGHT, MUTED, PAPER, WHITE } from '../paint/colours.ts';
import { afterglow, closing, easeOut, mix, overshoot, progress, wave } from '../paint/easing.ts';
import type { Picture } from '../paint/picture.ts';
import { fill, glow } from '../paint/shapes.ts';
import { span } from '../scenery/grid.ts';
import { paintBadge } from './badge.ts';
import { HUD } from './layout.ts';

type Echo = NonNullable<ReturnType<typeof echoOf>>;

const CORD = { w: 2, edge: 1.2, cardGap: 7 };
const CARD = { scale: 0.92, outPx: 9, grows: 0.14, litMs: 700, addedScale: 0.7, spent: 0x5c6488, faint: 0xa4accc };
const FLAME = { scale: 0.56, faintScale: 0.36, idleScale: 0.3, easeMs: 200, glow: { w: 64, h: 64 } };
/** A new echo's cards are hung one after another. It waits until a duel has left the screen. */
const HANGING = {
  fromDuelShare: 0.3,
  apartMs: 90,
  flyMs: 420,
  fromPx: 170,
  fromScale: 1.9,
  captionMs: 2600,
  fadeMs: 400,
};
const SHIELD = { h: 23, popMs: 320, empty: 0x565f88 };
const CAPTION = { size: 16 };
const GAINS = { x: 80, pitch: 27 };
const RESTING_OPACITY = 0.6;

/** Where a beat is on the cord. Between whole numbers it is between beats. */
function onCord(beat: number, beats: number): Point {
  const { x, top, length } = HUD.echo;
  return { x, y: top + (length * (beat + 0.5)) / beats };
}

function cardPlace(beat: number, beats: number): Point {
  const { x, y } = onCord(beat, beats);
  return { x: x + CORD.cardGap + (CARD.scale * ECHO_CARD_PX.w) / 2, y };
}

/** From the last beat it runs off the cord's end, and comes in again at the top. */
function paintFlame({ pen, now, comfort }: Picture, { beat, beats, beatShare, isFaint }: Echo, awake: number): void {
  const along = ((beat + (comfort.reducedMotion ? 0 : beatShare) + 0.5) % beats) - 0.5;
  const at = onCord(along, beats);
  const size = mix(1, progress(Math.min(along + 0.5, beats - 0.5 - along), 0.2), awake);
  const flicker = comfort.reducedMotion ? 0 : 0.08 * wave(now, 260);
  const scale = size * mix(FLAME.idleScale, isFaint ? FLAME.faintScale : FLAME.scale, awake);
  pen.draw(glow(at, FLAME.glow, LANTERN_LIGHT, size * awake * (isFaint ? 0.4 : 0.9)));
  pen.draw({ name: 'icons/burn', x: at.x, y: at.y - 3, scale: 1.6 * scale, scaleY: 1 + flicker, turn: flicker / 2 });
}

/** The echo's cards on a cord down the left edge, the flame that plays them, and beside them what it has built up. */
export class EchoString {
  /** When each beat last played, and which card. */
  private readonly played = new Map<number, EventOf<'echoPlayed'>>();
  private hungAt: number | 'waiting' = Number.NEGATIVE_INFINITY;
  private blockedAt = Number.NEGATIVE_INFINITY;
  private hasPlayedAdded = false;
  private awake = 0;

  hear(event: GameEvent): void {
    if (event.type === 'echoPlayed') this.played.set(event.beat, event);
    if (event.type === 'echoPlayed' && event.as === 'added') this.hasPlayedAdded = true;
    if (event.type === 'echoBlock') this.blockedAt = event.t;
    if (event.type !== 'echoSet') return;
    this.played.clear();
    this.hasPlayedAdded = false;
    this.hungAt = 'waiting';
  }

  paint(whole: Picture, run: Run): void {
    const { game, now } = whole;
    const echo = echoOf(game);
    if (!echo || echo.cards.length === 0) return;
    if (this.hungAt === 'waiting' && game.viewport.duelShare < HANGING.fromDuelShare) this.hungAt = now;
    const sinceHung = this.hungAt === 'waiting' ? 0 : Math.abs(now - this.hungAt);
    const isAwake = echo.isPlaying || sinceHung < HANGING.captionMs;
    this.awake = mix(this.awake, Number(isAwake), closing(game.clock.frameMs, FLAME.easeMs));
    if (Math.abs(this.awake - Number(isAwake)) < 0.004) this.awake = Number(isAwake);
    const picture = { ...whole, pen: whole.pen.faded(mix(RESTING_OPACITY, 1, this.awake)) };
    const { x, top, length } = HUD.echo;
    const cord = (w: number): Rect => ({ x: x - w / 2, y: top, w, h: length });
    picture.pen.keep(this, [echo.beats], (pen) => {
      pen.draw(fill(cord(CORD.w + 2 * CORD.edge), INK, 0.8));
      pen.draw(fill(cord(CORD.w), ECHO, 0.8));
      for (const beat of span(0, echo.beats)) pen.draw({ name: 'fx/echo_knot', ...onCord(beat, echo.beats) });
    });
    this.paintAdded(picture, echo);
    for (let beat = 0; beat < echo.cards.length; beat++) {
      this.paintCard(picture, echo, beat, sinceHung - beat * HANGING.apartMs);
    }
    paintFlame(picture, echo, this.awake);
    this.paintGains(picture, echo, run);
    paintCaption(picture, echo, sinceHung);
  }

  private litOf(beat: number, now: number): number {
    return afterglow(now - (this.played.get(beat)?.t ?? Number.NEGATIVE_INFINITY), CARD.litMs);
  }

  private paintCard({ pen, now, comfort }: Picture, echo: Echo, beat: number, sinceHung: number): void {
    const card = echo.cards[beat];
    if (!card) return;
    const lit = this.played.get(beat)?.card === card.id ? this.litOf(beat, now) : 0;
    const hung = progress(sinceHung, HANGING.flyMs);
    const moved = comfort.reducedMotion ? 0 : easeOut(lit);
    const flown = comfort.reducedMotion || hung === 1 ? 1 : overshoot(hung);
    const place = cardPlace(beat, echo.beats);
    const at = { x: place.x + CARD.outPx * moved + HANGING.fromPx * Math.abs(1 - flown), y: place.y };
    const shine = Math.max(lit, afterglow(sinceHung, 3 * HANGING.flyMs));
    const scale = (CARD.scale + CARD.grows * moved) * mix(HANGING.fromScale, 1, flown);
    const dimmed = echo.spent[beat] ? CARD.spent : echo.isFaint ? CARD.faint : WHITE;
    if (shine > 0) pen.draw(glow(at, { w: 120, h: 110 }, ECHO, shine * (comfort.noFlashes ? 0.35 : 0.9)));
    paintEchoCard(pen.faded(progress(hung, 0.3)), card.id, at, { scale, tint: lit > 0 ? WHITE : dimmed });
  }

  /** Small, in the rests where they are about to play or just have. */
  private paintAdded({ pen, now }: Picture, { cards, spent, added, beat: last, beats }: Echo): void {
    if (added.length === 0 && !this.hasPlayedAdded) return;
    const rests = span(0, beats).filter((beat) => !cards[beat] || spent[beat]);
    const coming = rests.filter((beat) => beat > last);
    for (const beat of rests) {
      const played = this.played.get(beat);
      const waiting = added[coming.indexOf(beat)];
      const card = waiting ?? (played?.as === 'added' ? played.card : undefined);
      if (!card) continue;
      const { x, y } = cardPlace(beat, beats);
      const at = { x: x + (cards[beat] ? ECHO_CARD_PX.w * CARD.scale : 0), y };
      paintEchoCard(pen.faded(waiting ? 0.75 : this.litOf(beat, now)), card, at, { scale: CARD.addedScale });
    }
  }

  /** A shield that fills with block, and under it the hero's statuses. High up, where few monsters walk behind them. */
  private paintGains({ pen, now, comfort }: Picture, { block, blockNeeded }: Echo, { statuses }: Run): void {
    if (block === 0 && statuses.length === 0) return;
    const rowAt = (row: number): Point => ({ x: GAINS.x, y: HUD.echo.top + (row + 0.5) * GAINS.pitch });
    if (block > 0) {
      const at = { ...rowAt(0), x: GAINS.x + SHIELD.h / 2 };
      const pop = comfort.reducedMotion ? 0 : afterglow(now - this.blockedAt, SHIELD.popMs);
      const shield = { name: 'icons/block', ...at, scale: 1 + 0.3 * pop };
      const h = SHIELD.h * shield.scale;
      const level = at.y + h / 2 - h * progress(block, blockNeeded);
      pen.draw({ ...shield, tint: SHIELD.empty });
      pen.draw({ ...shield, clip: { x: at.x - h, y: level, w: 2 * h, h: 2 * h } });
      pen.write(
        `${block}/${blockNeeded}`,
        { x: GAINS.x + SHIELD.h + 2, y: at.y },
        { size: CAPTION.size, colour: BLOCK },
      );
    }
    for (const [index, { id, stacks }] of statuses.entries()) {
      const badge = { icon: id, iconScale: 0.8, text: String(stacks), size: CAPTION.size, colour: PAPER };
      paintBadge(pen, badge, rowAt(index + 1));
    }
  }
}

function paintCaption({ pen, language }: Picture, { beats, isFaint }: Echo, sinceHung: number): void {
  if (!isFaint && sinceHung >= HANGING.captionMs) return;
  const at = { x: GAINS.x, y: onCord(beats / 2 - 0.5, beats).y };
  if (isFaint) pen.write(language.t('hud.echoFaint'), at, { size: CAPTION.size, colour: MUTED });
  const alpha =
    progress(sinceHung - HANGING.flyMs, HANGING.fadeMs) * progress(HANGING.captionMs - sinceHung, HANGING.fadeMs);
  if (alpha > 0) pen.write(language.t('hud.echoSet'), at, { size: 20, serif: true, colour: ECHO, alpha });
}
