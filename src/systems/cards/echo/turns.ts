/** How a duel's turns become the echo. */
import type { Content } from '../../../content/index.ts';
import type { Duel, EventOf, Refusal, TableCard } from '../../../entities/index.ts';
import { actOf, type Play } from '../../sim.ts';
import { cardsPlayed, faceAt } from '../core/index.ts';
import { echoFace } from './face.ts';
import { setEcho } from './playing.ts';
import { echoWorth } from './worth.ts';

/**
 * The last cards of a turn, as many as a round holds, after those of the `held` echo that linger, while there is room.
 * None if the turn's would all be silent: the echo then stays as it was.
 */
export function echoOfTurn(content: Content, played: readonly TableCard[], held: readonly TableCard[]): TableCard[] {
  const { beats } = content.rules.echo;
  const cards = played.slice(-beats);
  if (!cards.some((card) => echoFace(content, card, 1).length > 0)) return [];
  const lingering = held.filter((card) => faceAt(content, card).lingers && !cards.some(({ id }) => id === card.id));
  return [...lingering, ...cards].slice(-beats);
}

/** Most turns spend the same energy, and then the better echo counts. */
function isDearer(play: Play, cards: readonly TableCard[], than: readonly TableCard[]): boolean {
  const { content } = play;
  const costOf = (turn: readonly TableCard[]) => turn.reduce((sum, card) => sum + faceAt(content, card).cost, 0);
  const worthOf = (turn: readonly TableCard[]): number => {
    const { damage, block } = echoWorth(content, turn, actOf(play).number);
    return damage + block;
  };
  return (costOf(cards) - costOf(than) || worthOf(cards) - worthOf(than)) >= 0;
}

/** Of the duel's turns so far, this one among them; null if none would make an echo. */
export function dearestTurnOf(play: Play, duel: Duel): TableCard[] | null {
  const cards = echoOfTurn(play.content, cardsPlayed(duel), play.run.echo.cards);
  const { dearestTurn = [] } = duel;
  const dearest = cards.length > 0 && isDearer(play, cards, dearestTurn) ? cards : dearestTurn;
  return dearest.length > 0 ? dearest : null;
}

export function noteDearestTurn(play: Play): void {
  const { duel } = play.run;
  const cards = duel && duel.kind !== 'bell' && dearestTurnOf(play, duel);
  if (cards) duel.dearestTurn = cards;
}

export function echoBellTurn(play: Play, { kind, played }: EventOf<'duelEnded'>): void {
  const cards = echoOfTurn(play.content, played, play.run.echo.cards);
  if (kind === 'bell' && cards.length > 0 && !play.run.ending) setEcho(play, cards);
}

export function takeEcho(play: Play): Refusal | null {
  const { reward } = play.run;
  if (!reward?.echo) return 'noSuchChoice';
  setEcho(play, reward.echo);
  reward.echo = null;
  return null;
}
