import { type Content, type Intent, nth } from '../../../content/index.ts';
import type { DuelKind, Enemy } from '../../../entities/index.ts';
import { growth } from '../../../rules/duelMath.ts';
import type { Core } from './core.ts';

/** A monster as it comes into a duel. */
export interface Entrant extends Pick<Enemy, 'id' | 'monster' | 'position' | 'minion'> {
  /** The share of its health that it brings. */
  healthShare: number;
}

/** Turns of a status and heads summoned are counted, not multiplied. */
function scaled(intent: Intent, scale: number): Intent {
  if (intent.kind === 'Weaken' || intent.kind === 'Summon') return intent;
  return { ...intent, value: Math.max(1, Math.round(intent.value * scale)) };
}

export function enemyDefOf({ enemies, monsters }: Content, { monster }: Pick<Enemy, 'monster'>) {
  return enemies.get(monsters.get(monster).enemyId);
}

/** A monster's duel face, beside those that are in the duel already. */
export function createEnemy(
  { content, stats }: Core,
  kind: DuelKind,
  { healthShare, ...entrant }: Entrant,
  before: readonly Pick<Enemy, 'monster'>[],
): Enemy {
  const { growthPerAct, nodes, summonShare } = content.rules.duel;
  const { intents, statuses, ...def } = enemyDefOf(content, entrant);
  const scale = growth(stats.act, growthPerAct) * (entrant.minion ? summonShare : nodes[kind].multiplier);
  const maxHp = Math.max(1, Math.round(def.maxHp * scale));
  return {
    id: entrant.id,
    monster: entrant.monster,
    hp: Math.max(1, Math.round(maxHp * healthShare)),
    maxHp,
    block: 0,
    statuses: { ...statuses },
    givers: {},
    intents: intents.map((intent) => scaled(intent, scale * nth(content.nights, stats.night).intentMultiplier)),
    // Twins start at different steps.
    intentIndex: before.filter(({ monster }) => monster === entrant.monster).length % intents.length,
    minion: entrant.minion,
    ruleCount: 0,
    position: entrant.position,
  };
}
