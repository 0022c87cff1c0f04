import type { Content } from '../../../content/index.ts';
import type { Echo, TableCard } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';
import { holds } from '../../conditions.ts';
import { explodes, faceAt, isFamiliar, playInOrder } from '../core/index.ts';
import { type EchoCast, factsFor } from './aim.ts';
import { applyEchoEffect } from './effects.ts';
import { type EchoMoment, type EchoPart, echoFace } from './face.ts';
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
  return !faceOf(player, card).some(({ on, once, firstRound }) => (on === 'beat' && !once) || round <= firstRound);
}

function conditionsHold(field: EchoField, { when }: EchoPart, cast: EchoCast): boolean {
  return when.length === 0 || holds(when, factsFor(field, cast));
}

function ownParts(field: EchoField, card: TableCard, round: number): EchoPart[] {
  return faceOf(field, card).filter((part) => part.on === 'beat' && comesIn(part, round) && round % part.every === 0);
}

/** The cards before that beat, the latest first. What is played again plays nothing again itself. */
function replay(field: EchoField, count: number, beat: number): void {
  const { cards, round } = field.echo;
  for (const card of cards.slice(Math.max(0, beat - count), beat).reverse()) {
    const parts = ownParts(field, card, round).filter(({ kind }) => kind !== 'replay');
    perform(field, parts, { card: card.id }, beat);
  }
}

function perform(field: EchoField, parts: readonly EchoPart[], cast: EchoCast, beat: number): void {
  playInOrder(
    parts,
    (when) => holds(when, factsFor(field, cast)),
    (part) => {
      if (part.kind === 'replay') replay(field, part.amount, beat);
      else applyEchoEffect(field, part, cast);
      return part.kind === 'roll' && explodes(cast.roll ?? 0);
    },
  );
}

function answersAny(face: readonly EchoPart[], moments: readonly EchoMoment[]): boolean {
  for (const { on } of face) if (moments.includes(on)) return true;
  return false;
}

/** A Power is installed by its first beat. `playing` is the beat of the card that is answered, which does not answer itself. */
export function answerWithPowers(
  field: EchoField,
  moments: readonly EchoMoment[],
  cause: Partial<EchoCast> = {},
  playing?: number,
): void {
  const { echo } = field;
  for (const [beat, power] of echo.cards.entries()) {
    if (beat === playing || (beat > echo.beat && echo.round === 1)) continue;
    const face = faceOf(field, power);
    if (!answersAny(face, moments)) continue;
    const cast = {
      card: power.id,
      roll: cause.roll,
      given: cause.given,
      cardType: cause.cardType,
      familiar: cause.familiar,
    };
    const parts = face.filter(
      (part) => moments.includes(part.on) && comesIn(part, echo.round) && echo.plays % part.every === 0,
    );
    if (!parts.some((part) => conditionsHold(field, part, cast))) continue;
    field.tell({ type: 'echoPlayed', card: power.id, beat, as: 'power' });
    perform(field, parts, cast, echo.beat + 1);
  }
}

/** An added card is a new copy each time, and so always in its first round. */
function playCard(field: EchoField, card: TableCard, as: 'beat' | 'added'): void {
  const { content, echo } = field;
  const cast: EchoCast = {
    card: card.id,
    cardType: faceAt(content, card).type,
    familiar: isFamiliar(content, card.id),
  };
  echo.played += 1;
  echo.plays += 1;
  field.tell({ type: 'echoPlayed', card: card.id, beat: echo.beat, as });
  perform(field, ownParts(field, card, as === 'added' ? 1 : echo.round), cast, echo.beat);
  const moments: EchoMoment[] = ['card'];
  if (cast.roll) moments.push('roll');
  if (cast.given) moments.push('status');
  answerWithPowers(field, moments, cast, as === 'beat' ? echo.beat : undefined);
}

function moveOn(field: EchoField): void {
  const { content, echo } = field;
  echo.beat += 1;
  if (echo.round > 0 && echo.beat < content.rules.echo.beats) return;
  Object.assign(echo, { round: echo.round + 1, beat: 0, played: 0, roundBlock: 0, skips: 0, added: [] });
  field.tell({ type: 'echoRoundStarted', round: echo.round });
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
