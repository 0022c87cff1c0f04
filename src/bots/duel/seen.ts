import type { Content } from '../../content/index.ts';
import type { Duel, DuelCard, TableCard } from '../../entities/index.ts';
import {
  type CoreState,
  cardsPlayed,
  DuelCopy,
  FACE_DOWN,
  faceDown,
  type Move,
  whyNotAfford,
} from '../../systems/cards/core/index.ts';
import { WorldCore } from '../../systems/cards/effects/index.ts';
import { intentOf, potionRefusal, potionSlotsOf } from '../../systems/queries/index.ts';
import { playOf, type Seen, watched } from '../../systems/sim.ts';

/** A duel on the hero's turn, without its secrets: the draw pile is face down, and each enemy has only its next intent. */
export interface SeenDuel extends CoreState {
  duel: Duel;
  /** The cards played this turn, in order. */
  turn: readonly TableCard[];
  /** The ids of the potions that can be drunk. */
  drinkable: readonly string[];
  isBeltFull: boolean;
}

/** A duel as a bot plays it in its mind. What a Summon brings is not known until it stands there. */
export class ImaginedDuel extends DuelCopy {
  /** Kept apart from the piles, where a shuffle would hide it. */
  turn: SeenDuel['turn'];

  constructor(content: Content, state: CoreState & Pick<SeenDuel, 'turn'>) {
    super(content, state);
    this.turn = state.turn;
  }

  override spawn(): null {
    return null;
  }

  after(move: Move): ImaginedDuel {
    const next = new ImaginedDuel(this.content, this);
    const card = move.type === 'playCard' && this.duel.hand.find(({ uid }) => uid === move.uid);
    if (card) next.turn = [...this.turn, card];
    next.play(move);
    return next;
  }
}

export function seeDuel(seen: Seen): SeenDuel {
  const play = playOf(watched(seen));
  if (!play) throw new Error('There is no run to see');
  const { duel, hero, run, boons, stats } = new DuelCopy(seen.content, new WorldCore(play));
  const turn = cardsPlayed(duel);
  duel.drawPile = faceDown(seen.content, duel.drawPile);
  for (const enemy of duel.enemies) Object.assign(enemy, { intents: [intentOf(enemy)], intentIndex: 0 });
  const { potions } = run.build;
  const drinkable = potions.filter((_, index) => !potionRefusal(play, index));
  return { duel, hero, run, boons, stats, turn, drinkable, isBeltFull: potions.length >= potionSlotsOf(play) };
}

export function playableCards(content: Content, state: CoreState): DuelCard[] {
  const hand = state.run.duel?.hand ?? [];
  return hand.filter((card) => card.uid !== FACE_DOWN && !whyNotAfford(content, state, card));
}
