/** What shows of a room's rule, an act's secret and a wager. */
import type { RoomRule } from '../../content/index.ts';
import { type RuleInPlay, WAGER } from '../../entities/index.ts';
import { perkOf } from '../home/hero/index.ts';
import { boxesToOpen, heightOf, isAtMark, isDraining, stakeOf, surfaceOf } from '../run/encounters/index.ts';
import { actOf, ask, type Seen } from '../sim.ts';

export interface ShownRule {
  def: RoomRule;
  state: RuleInPlay;
  isAtMark: boolean;
  isDraining: boolean;
  isLow: boolean;
  /** How far above its feet the mark is. */
  markHeight: number;
  /** The height of the water. */
  surface: number | null;
}

export function ruleInPlay({ content, world: { place } }: Seen): ShownRule | null {
  const state = place?.rule;
  if (!state) return null;
  const def = content.roomRules.get(state.id);
  const isLasting = def.kind === 'last' && state.outcome === 'open';
  return {
    def,
    state,
    isAtMark: isAtMark({ place }, state, def.mark),
    isDraining: isLasting && isDraining({ place }, state, def),
    isLow: isLasting && state.meter <= content.rules.encounters.roomRules.lowMeter,
    markHeight: def.mark && state.mark ? heightOf(def.mark, state.mark) : 0,
    surface: surfaceOf(def, state),
  };
}

/** The room whose secret the map marks, for a hero who sees such things. */
export function markedSecretRoom(seen: Seen): number | null {
  return ask(seen, null, (play) => {
    const { secret } = play.place;
    return secret && !secret.found && perkOf(play, 'seesSecrets') > 0 ? secret.room : null;
  });
}

/** The terms of the wager that the interact button would take. */
export function wagerInReach(seen: Seen): { stake: number; winsFrom: number; winnings: number } | null {
  return ask(seen, null, (play) => {
    const [box] = boxesToOpen(play);
    const wager = box?.look === WAGER && actOf(play).oddBoxes?.wager;
    if (!wager) return null;
    const stake = stakeOf(play, box);
    return stake > 0 ? { stake, winsFrom: wager.winsFrom, winnings: stake * wager.pays } : null;
  });
}
