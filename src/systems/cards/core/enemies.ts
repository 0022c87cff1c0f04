import { enemyDefOf, type Intent, nth } from '../../../content/index.ts';
import type { DuelKind, Enemy } from '../../../entities/index.ts';
import { growth } from '../../../rules/duelMath.ts';
import type { Core } from './core.ts';

/** A monster as it comes into a duel. */
export interface Entrant extends Pick<Enemy, 'id' | 'monster' | 'position' | 'minion'> {
  /** The intents whose masks are cracked, by index. */
  cracked?: readonly number[];
}

/** What its kind's HP and intents are multiplied by, beyond the act and the Night. */
interface Scales {
  hp: number;
  intents: number;
}

/** Turns of a status and heads summoned are counted, not multiplied. */
function scaled(intent: Intent, scale: number): Intent {
  if (intent.kind === 'Weaken' || intent.kind === 'Summon') return intent;
  return { ...intent, value: Math.max(1, Math.round(intent.value * scale)) };
}

/** A monster's duel face at those scales. */
export function scaledEnemy({ content, stats }: Core, entrant: Entrant, scales: Scales): Enemy {
  const { duel, bell } = content.rules;
  const { intents, statuses, ...def } = enemyDefOf(content, entrant.monster);
  const grown = growth(stats.act, duel.growthPerAct);
  const maxHp = Math.max(1, Math.round(def.maxHp * (grown * scales.hp)));
  const size = grown * scales.intents * nth(content.nights, stats.night).intentMultiplier;
  return {
    id: entrant.id,
    monster: entrant.monster,
    hp: maxHp,
    maxHp,
    block: 0,
    statuses: { ...statuses },
    givers: {},
    intents: intents.map((intent, index) =>
      scaled(intent, entrant.cracked?.includes(index) ? size * (1 - bell.masks.intentLoss) : size),
    ),
    intentIndex: 0,
    minion: entrant.minion,
    called: false,
    standsFor: [entrant.id],
    ruleCount: 0,
    hitsTaken: 0,
    stunned: false,
    stolen: [],
    spare: null,
    bound: false,
    position: entrant.position,
  };
}

/** For a duel that is fought to the end, beside those that are in it already. */
export function createEnemy(
  core: Core,
  kind: Exclude<DuelKind, 'bell'>,
  entrant: Entrant,
  before: readonly Pick<Enemy, 'monster'>[],
): Enemy {
  const { nodes, summonShare } = core.content.rules.duel;
  const scale = entrant.minion ? summonShare : nodes[kind].multiplier;
  const enemy = scaledEnemy(core, entrant, { hp: scale, intents: scale });
  // Twins start at different steps.
  enemy.intentIndex = before.filter(({ monster }) => monster === entrant.monster).length % enemy.intents.length;
  return enemy;
}
