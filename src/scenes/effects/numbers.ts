import type { GameEvent } from '../../entities/index.ts';
import { boxAround, centreOf, distance, type Point, type Rect } from '../../rules/geometry.ts';
import { actorMiddle } from '../actors/fighters.ts';
import { afterglow, easeOut, progress } from '../paint/easing.ts';
import type { Picture, SceneContext } from '../paint/picture.ts';
import { clearSpot } from './clearSpot.ts';
import { type Note, notesFor } from './notes.ts';

const FLOAT = { lifeMs: 760, popMs: 120, pop: { first: 0.45, again: 0.18 }, fadeMs: 220, risePx: 22 };
/** A number takes in more while it is still plain to read, but not for ever, nor from far away. */
const MERGE = { withinMs: 520, forMs: 1600, nearPx: 80, followsPx: 110, mostAfloat: 3 };
/** A minor blow starts no number beside one this many times as large. */
const DWARFED_AT_TIMES = 4;
/** A sum is drawn larger as it outgrows its first blow, up to this share more. */
const GROWTH = { most: 0.35, fullAtTimes: 5 };
/** From the chest. In a duel the space over a head is taken, and in a crowd the hero's pointer is there. */
const START_ABOVE_PX = { realTime: 38, hero: 78, duel: 2 };
/** Roughly, in shares of the text's size. A sum has room to gain two digits, and keeps a gap so that two never read as one. */
const LETTER = { w: 0.55, margin: 1.5, gap: 0.45, h: 1.15 };
/** From the radicals on, a letter is as wide as two digits. */
const WIDE = /[\u2e80-\uff60]/g;
const lettersIn = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);
const HERO_PX = { w: 40, h: 130 };

interface Afloat extends Note {
  from: Point;
  spot: Rect;
  bornAt: number;
  /** Each note that it has taken in, and from when that counts. */
  blows: { amount: number; at: number }[];
}

function risenPx(ageMs: number): number {
  return FLOAT.risePx * easeOut(progress(ageMs, FLOAT.lifeMs));
}

function endOf({ blows }: Afloat): number {
  return Math.max(...blows.map(({ at }) => at)) + FLOAT.lifeMs;
}

/** Damage, misses and gains. Like notes close together become one sum, and the rest keep out of each other's way. */
export class FloatingNumbers {
  private afloat: Afloat[] = [];

  hear(event: GameEvent, context: SceneContext): void {
    const { game } = context;
    // The fighters move to their marks, and would stand under each other's numbers.
    if (event.type === 'duelStarted') this.afloat = [];
    for (const note of notesFor(event, context)) {
      const chest = actorMiddle(game, note.over) ?? ('x' in event ? event : null);
      if (!chest) continue;
      this.afloat = this.afloat.filter((each) => event.t < endOf(each));
      const inDuel = Boolean(game.world.run?.duel);
      const start = inDuel ? 'duel' : note.over === 'hero' ? 'hero' : 'realTime';
      const from = { x: chest.x, y: chest.y - START_ABOVE_PX[start] };
      const blow = { amount: note.amount ?? 0, at: event.t + (note.delayMs ?? 0) };
      const alike = this.afloat
        .filter(({ colour, size, say }) => colour === note.colour && size === note.size && say(0) === note.say(0))
        .sort((a, b) => distance(a.from, from) - distance(b.from, from));
      const spot = this.spotFor(context, note, from, inDuel, blow.at);
      const isFull = !inDuel && (!spot || this.afloat.length >= MERGE.mostAfloat);
      const host = alike.find((each) => isFull || takesIn(each, note, from, blow.at, inDuel));
      // A word over a monster and a small number are what a crowd can do without.
      const isSpare =
        note.amount === undefined
          ? isFull && note.over !== 'hero'
          : note.isMinor && this.afloat.some(({ amount = 0 }) => amount >= DWARFED_AT_TIMES * blow.amount);
      if (host) host.blows.push(blow);
      else if (!isSpare)
        this.afloat.push({ ...note, from, spot: spot ?? boxOf(context, note, from), bornAt: blow.at, blows: [blow] });
    }
  }

  paint({ pen, game, now }: Picture): void {
    for (const { say, colour, size, spot, bornAt, blows } of this.afloat) {
      let [sum, landed, first, lastAt] = [0, 0, 0, Number.NEGATIVE_INFINITY];
      for (const { amount, at } of blows) {
        if (at > now) continue;
        if (landed++ === 0) first = amount;
        sum += amount;
        lastAt = Math.max(lastAt, at);
      }
      const sinceLast = now - lastAt;
      if (sinceLast > FLOAT.lifeMs) continue;
      const grown = GROWTH.most * progress(sum / (first || 1) - 1, GROWTH.fullAtTimes - 1);
      const { x, y } = game.viewport.toScreen(centreOf(spot));
      const at = { x, y: y - risenPx(now - bornAt) };
      const text = say(sum);
      const fits = (spot.w * game.viewport.zoom) / (size * (lettersIn(text) * LETTER.w + LETTER.gap));
      const pop = landed > 1 ? FLOAT.pop.again : FLOAT.pop.first;
      const scale = Math.min(1 + grown, fits) + pop * afterglow(sinceLast, FLOAT.popMs);
      const alpha = progress(FLOAT.lifeMs - sinceLast, FLOAT.fadeMs);
      pen.write(text, at, { size, colour, scale, align: 0.5, alpha });
    }
  }

  private spotFor(context: SceneContext, note: Note, from: Point, inDuel: boolean, now: number): Rect | null {
    const hero = inDuel || note.over === 'hero' ? null : actorMiddle(context.game, 'hero');
    const swept = this.afloat.map(({ spot, bornAt }) => {
      const risen = risenPx(now - bornAt) / context.game.viewport.zoom;
      return { ...spot, y: spot.y - risen, h: spot.h + risen };
    });
    const taken = [...swept, ...(hero ? [boxAround(hero, HERO_PX)] : [])];
    return clearSpot(boxOf(context, note, from), taken);
  }
}

/** In a duel each fighter's numbers are its own. */
function takesIn(host: Afloat, note: Note, from: Point, at: number, inDuel: boolean): boolean {
  const isFresh = at < endOf(host) - FLOAT.lifeMs + MERGE.withinMs && at < host.bornAt + MERGE.forMs;
  const reach = host.over === note.over ? MERGE.followsPx : inDuel ? 0 : MERGE.nearPx;
  return isFresh && distance(host.from, from) < reach;
}

function boxOf({ game }: SceneContext, { size, say, amount = 0 }: Note, from: Point): Rect {
  const em = size / game.viewport.zoom;
  return boxAround(from, { w: em * (LETTER.margin + lettersIn(say(amount)) * LETTER.w), h: em * LETTER.h });
}
