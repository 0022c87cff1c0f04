import { type Intent, nth } from '../../../content/index.ts';
import type { DuelKind, Enemy, Monster } from '../../../entities/index.ts';
import { growth } from '../../../rules/duelMath.ts';
import type { Play } from '../../sim.ts';

/** Turns of a status and heads summoned are counted, not multiplied. */
function scaled(intent: Intent, scale: number): Intent {
  if (intent.kind === 'Weaken' || intent.kind === 'Summon') return intent;
  return { ...intent, value: Math.max(1, Math.round(intent.value * scale)) };
}

export function entryOf({ content }: Play, { kind }: Monster) {
  return content.enemies.get(content.monsters.get(kind).enemyId);
}

/** A monster's duel face, beside those that are in the duel already. At the bell it brings its wounds. */
export function enemyFor(
  play: Play,
  kind: DuelKind,
  monster: Monster,
  before: readonly Monster[],
  minion = false,
): Enemy {
  const { content, run } = play;
  const { growthPerAct, nodes, summonShare } = content.rules.duel;
  const { intents, statuses, ...entry } = entryOf(play, monster);
  const scale = growth(run.act, growthPerAct) * (minion ? summonShare : nodes[kind].multiplier);
  const maxHp = Math.max(1, Math.round(entry.maxHp * scale));
  const healthShare = kind === 'bell' ? monster.health / monster.maxHealth : 1;
  return {
    id: monster.id,
    hp: Math.max(1, Math.round(maxHp * healthShare)),
    maxHp,
    block: 0,
    statuses: { ...statuses },
    givers: {},
    intents: intents.map((intent) => scaled(intent, scale * nth(content.nights, run.night).intentMultiplier)),
    // Twins start at different steps.
    intentIndex: before.filter((twin) => twin.kind === monster.kind).length % intents.length,
    minion,
    ruleCount: 0,
    mark: null,
  };
}
