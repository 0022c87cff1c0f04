/** What effects really did, as against what they promise: a cap may leave less, or nothing. */
import type { Content, Effect } from '../../../content/index.ts';
import { CAPPED, type Change, type GameEvent, type Shortfall } from '../../../entities/index.ts';
import { QUARTERS_PER_HEART } from '../../../rules/units.ts';
import type { Play } from '../../sim.ts';
import { embersGathered } from '../growth/index.ts';

/** What one effect comes to. A heal's `amount` is in Spirit, even where it promises a percentage. */
export interface Yield {
  effect: Effect;
  amount: number;
  shortfall: Shortfall | null;
}

function changesIn({ cards }: Content, event: GameEvent): Change[] {
  switch (event.type) {
    case 'lifePaid':
      return [
        { kind: 'loseSpirit', amount: event.spirit },
        { kind: 'loseQuarters', amount: event.quarters },
      ];
    case 'spiritHealed':
      return [{ kind: 'heal', amount: event.amount }];
    case 'goldGained':
      return [{ kind: 'gold', amount: event.amount }];
    case 'relicGained':
      return [{ kind: 'relic', id: event.relic }];
    case 'potionGained':
      return [{ kind: 'potion', id: event.potion }];
    case 'techniqueGained':
      return [{ kind: cards.get(event.card).curse ? 'curse' : 'technique', id: event.card }];
    case 'cardUpgraded':
      return [{ kind: 'upgrade', id: event.card }];
    case 'cardRemoved':
      return [{ kind: 'remove', id: event.card }];
    case 'cardRaised':
      return [{ kind: 'raise', id: event.card, level: event.level }];
    case 'debuffGained':
      return [{ kind: 'debuff', id: event.debuff }];
    default:
      return [];
  }
}

/** From the events that `act` emits and, where no event carries the amount, from the run before and after. */
export function changesDuring(play: Play, act: () => void): Change[] {
  const { content, events, run } = play;
  const { credits, maxQuarters, shields } = run;
  const { charge } = run.bell;
  const [first, embers, pending] = [events.length, embersGathered(play), run.pending.length];
  act();
  const emitted = events.slice(first);
  const grown = run.maxQuarters - maxQuarters;
  const mended = emitted.reduce((sum, event) => sum + (event.type === 'heroHealed' ? event.quarters : 0), 0);
  const changes: Change[] = [
    ...emitted.flatMap((event) => changesIn(content, event)),
    { kind: 'hearts', amount: grown / QUARTERS_PER_HEART },
    // A new heart comes full, which mends nothing.
    { kind: 'quarters', amount: mended - grown },
    { kind: 'shield', amount: run.shields - shields },
    { kind: 'credits', amount: run.credits - credits },
    { kind: 'fillBell', amount: Math.round(100 * (run.bell.charge - charge)) },
    { kind: 'embers', amount: embersGathered(play) - embers },
    ...run.pending.slice(pending).map(({ at, effects }): Change => ({ kind: 'later', at, effects })),
  ];
  return changes.filter((change) => !('amount' in change) || change.amount > 0);
}

/** `changes` are all that this one effect made. To heal in part is no shortfall: it means that all is healed. */
export function yieldOf(effect: Effect, changes: readonly Change[]): Yield {
  const counted = effect.kind === 'healPercent' ? 'heal' : effect.kind;
  const amount = changes
    .filter(({ kind }) => kind === counted)
    .reduce((sum, change) => sum + ('amount' in change ? change.amount : 1), 0);
  const kind = CAPPED.find((capped) => capped === counted);
  const promised = 'amount' in effect ? effect.amount : 1;
  const isShort = kind === 'heal' || kind === 'quarters' || kind === 'fillBell' ? amount === 0 : amount < promised;
  return { effect, amount, shortfall: kind && isShort ? { kind, promised, amount } : null };
}
