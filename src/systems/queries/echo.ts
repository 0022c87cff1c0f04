/** The questions about the echo. */
import { screenOf, type TableCard } from '../../entities/index.ts';
import { clamp } from '../../rules/geometry.ts';
import { TICK_MS, ticks } from '../../rules/units.ts';
import { cardsPlayed } from '../cards/core/index.ts';
import {
  blockNeeded,
  type EchoPart,
  echoFace,
  echoOfTurn,
  hasFoeInRange,
  isSpent,
  strengthOf,
} from '../cards/echo/index.ts';
import { actOf, ask, type Play, type Seen } from '../sim.ts';

export { type EchoPart, echoWorth } from '../cards/echo/index.ts';

export interface EchoView {
  cards: readonly TableCard[];
  beats: number;
  /** The last beat, counted from 0, and how far it is to the next. Before the first round it is the round's last. */
  beat: number;
  beatShare: number;
  /** Monsters are near, in real time. */
  isPlaying: boolean;
  /** Toward the next shield. */
  block: number;
  blockNeeded: number;
  /** For each card: its beat is a rest for what is left of this fight. */
  spent: boolean[];
  /** The ids of the cards that wait for a rest. */
  added: readonly string[];
  /** The share of its strength that it has left, and how much longer it will play before it is faint. */
  strength: number;
  isFaint: boolean;
  freshMs: number;
}

function viewOf(play: Play): EchoView {
  const { content, run, world } = play;
  const { echo } = run;
  const { beats, beatMs, faint } = content.rules.echo;
  const player = { content, echo, act: actOf(play).number };
  const freshMs = Math.max(0, faint.afterMs - echo.ageTicks * TICK_MS);
  const nextRoundOf = (beat: number): number => (echo.round === 0 || beat <= echo.beat ? echo.round + 1 : echo.round);
  return {
    cards: echo.cards,
    beats,
    beat: echo.round === 0 ? beats - 1 : echo.beat,
    beatShare: clamp(1 - echo.ticksLeft / ticks(beatMs), 0, 1),
    isPlaying: echo.cards.length > 0 && screenOf(world) === 'play' && hasFoeInRange(play),
    block: echo.block,
    blockNeeded: blockNeeded(content, echo),
    spent: echo.cards.map((card, beat) => isSpent(player, card, nextRoundOf(beat))),
    added: echo.added,
    strength: strengthOf(content, echo),
    isFaint: freshMs === 0,
    freshMs,
  };
}

/** null without a run. */
export function echoOf(seen: Seen): EchoView | null {
  return ask(seen, null, viewOf);
}

/** The cards that this turn would set, if it ended now or just after that card. None would leave the echo as it is. */
export function nextEcho({ content, world }: Seen, after?: TableCard): TableCard[] {
  const played = world.run?.duel ? cardsPlayed(world.run.duel) : [];
  return echoOfTurn(content, after ? [...played, after] : played, world.run?.echo.cards ?? []);
}

/** With this act's numbers, or the first act's without a run. A silent card has none. */
export function echoFaceOf({ content, world: { run } }: Seen, card: TableCard, strength = 1): readonly EchoPart[] {
  return echoFace(content, card, run ? actOf({ content, run }).number : 1, strength);
}
