/** Whom an echo's card goes for, and what it knows. */
import type { CardFace } from '../../../content/index.ts';
import { minBy } from '../../../rules/geometry.ts';
import type { Facts } from '../../conditions.ts';
import { multiplierOf, type StatusBearer, stacksOf } from '../../realtime/combat/index.ts';
import { faceAt, isFamiliar } from '../core/index.ts';
import type { EchoField } from './field.ts';

/** One playing of a card. A status rides on the bolt or ring that the card has just sent, and draws no second one. */
export interface EchoCast {
  card: string;
  target?: StatusBearer;
  hasRung?: boolean;
  /** What it has rolled and the last status that it has given, or those of the card that it answers. */
  roll?: number;
  given?: string;
  familiar?: boolean;
  cardType?: CardFace['type'];
}

/** The nearest monster, but first the one with most of the status that is counted, or else one that takes more. */
export function aim(field: EchoField, counted?: string): StatusBearer | undefined {
  const { content } = field;
  return minBy(field.foesWithin(content.rules.echo.range), (foe) =>
    counted ? -stacksOf(foe, counted) : -multiplierOf(content, foe, 'takenMultiplier'),
  );
}

function stacksOn({ statuses }: StatusBearer): Record<string, number> {
  const byId: Record<string, number> = {};
  for (const { id, stacks } of statuses) byId[id] = stacks;
  return byId;
}

/** A round is a turn, and the monsters in range are the crowd. Each stands for itself. */
export function factsFor(field: EchoField, cast: EchoCast, foe = cast.target ?? aim(field)): Facts {
  const { content, echo, hero, act } = field;
  const crowd = field.foesWithin(content.rules.echo.range).length;
  const last = echo.cards[echo.beat - 1];
  // Written out: a spread with added fields cost as much as the rest of a beat.
  const { night, spiritPercent, bellFull, healthPercent, attacking } = field.factsOf(foe);
  return {
    night,
    spiritPercent,
    bellFull,
    healthPercent,
    attacking,
    act,
    round: echo.round,
    cardsPlayed: echo.played,
    echoCards: echo.cards.length,
    enemies: crowd,
    crowd,
    standsFor: 1,
    block: echo.roundBlock,
    roll: cast.roll,
    given: cast.given,
    heroStatus: stacksOn(hero),
    monsterStatus: foe && stacksOn(foe),
    cardType: cast.cardType,
    familiar: cast.familiar,
    familiarsPlayed: echo.cards.filter(({ id }) => isFamiliar(content, id)).length,
    lastCard: last && faceAt(content, last).type,
  };
}
