import type { Content } from '../../../content/index.ts';
import type { Echo, EventFields, TableCard } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { holds } from '../../conditions.ts';
import { faceAt } from '../core/index.ts';
import { aim, applyEchoEffect } from './effects.ts';
import { type EchoPart, echoFace } from './face.ts';
import type { EchoField } from './field.ts';

/** The share of its strength that it has left. */
export function strengthOf({ rules }: Content, { ageTicks }: Echo): number {
  const { afterMs, share } = rules.echo.faint;
  return ageTicks >= ticks(afterMs) ? share : 1;
}

type Player = Pick<EchoField, 'content' | 'echo' | 'act'>;

function faceOf({ content, echo, act }: Player, card: TableCard): readonly EchoPart[] {
  return echoFace(content, card, act, strengthOf(content, echo));
}

function comesIn({ firstRound, once }: EchoPart, round: number): boolean {
  return once ? round === firstRound : round >= firstRound;
}

/** Whether the card has nothing more to do on its own beat in this fight: it is silent, exhausted or only answers others. */
export function isSpent(player: Player, card: TableCard, round: number): boolean {
  // A Power takes its first beat to be installed.
  const isNeeded = ({ on, once, firstRound }: EchoPart) => (on === 'beat' && !once) || round <= firstRound;
  return !faceOf(player, card).some(isNeeded);
}

function conditionsHold(field: EchoField, { when }: EchoPart, played: TableCard): boolean {
  if (when.length === 0) return true;
  const { content, echo, hero, act } = field;
  const target = aim(field);
  const stacks = ({ statuses }: typeof hero) => Object.fromEntries(statuses.map(({ id, stacks }) => [id, stacks]));
  return holds(when, {
    ...field.factsOf(target),
    act,
    round: echo.round,
    cardsPlayed: echo.played,
    enemies: field.foesWithin(content.rules.echo.range).length,
    block: echo.roundBlock,
    heroStatus: stacks(hero),
    monsterStatus: target && stacks(target),
    cardType: faceAt(content, played).type,
  });
}

function perform(field: EchoField, parts: readonly EchoPart[], played: Omit<EventFields['echoPlayed'], 'x' | 'y'>) {
  field.tell({ type: 'echoPlayed', ...played });
  const cast = { card: played.card };
  for (const part of parts) applyEchoEffect(field, part, cast);
}

/** A Power is installed by its first beat, and does not answer its own playing. */
function answerWithPowers(field: EchoField, played: TableCard, as: 'beat' | 'added'): void {
  const { echo } = field;
  for (const [beat, power] of echo.cards.entries()) {
    if (beat === echo.beat ? as === 'beat' : beat > echo.beat && echo.round === 1) continue;
    const parts = faceOf(field, power).filter(
      (part) =>
        part.on === 'card' &&
        comesIn(part, echo.round) &&
        echo.plays % part.every === 0 &&
        conditionsHold(field, part, played),
    );
    if (parts.length > 0) perform(field, parts, { card: power.id, beat, as: 'power' });
  }
}

/** An added card is a new copy each time, and so always in its first round. */
function playCard(field: EchoField, card: TableCard, as: 'beat' | 'added'): void {
  const { echo } = field;
  const round = as === 'added' ? 1 : echo.round;
  echo.played += 1;
  echo.plays += 1;
  const parts = faceOf(field, card).filter(
    (part) =>
      part.on === 'beat' && comesIn(part, round) && round % part.every === 0 && conditionsHold(field, part, card),
  );
  perform(field, parts, { card: card.id, beat: echo.beat, as });
  answerWithPowers(field, card, as);
}

function moveOn({ content, echo }: EchoField): void {
  echo.beat += 1;
  if (echo.round > 0 && echo.beat < content.rules.echo.beats) return;
  Object.assign(echo, { round: echo.round + 1, beat: 0, played: 0, roundBlock: 0, skips: 0, added: [] });
}

/** A beat with no card, or a spent one, is a rest: an added card plays in it, or else the round may skip it. */
export function playNextBeat(field: EchoField): void {
  const { echo } = field;
  for (;;) {
    moveOn(field);
    const card = echo.cards[echo.beat];
    if (card && !isSpent(field, card, echo.round)) {
      playCard(field, card, 'beat');
      return;
    }
    const added = echo.added.shift();
    if (added) playCard(field, { id: added, level: 1 }, 'added');
    if (added || echo.skips === 0) return;
    echo.skips -= 1;
  }
}
