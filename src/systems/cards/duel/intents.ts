import type { EnemyRule, Intent } from '../../../content/index.ts';
import type { Duel, Enemy, GameEvent } from '../../../entities/index.ts';
import { isAlive } from '../../home/hero/index.ts';
import { spawnMonster } from '../../realtime/monsters/index.ts';
import { emit, type Play } from '../../sim.ts';
import { momentsOf } from '../effects/index.ts';
import { attackHero, gainBlock, gainStatus, livingEnemies, monsterOf } from '../table/index.ts';
import { enemyFor, entryOf } from './enemies.ts';
import { freeMark } from './marks.ts';

type IntentOf<Kind extends Intent['kind']> = Extract<Intent, { kind: Kind }>;

/** It fails where the duel is full. A newcomer waits for the next round to act. */
function summon(play: Play, duel: Duel, by: Enemy, kind: string): void {
  const present = livingEnemies(duel).map((enemy) => monsterOf(play, enemy));
  if (present.length >= play.content.rules.duel.maxEnemies) return;
  const mark = freeMark(play, duel);
  const monster = spawnMonster(play, { kind, at: mark, room: duel.room, source: 'summoned', duelist: true });
  monster.risingTicks = 0;
  duel.enemies.push({ ...enemyFor(play, duel.kind, monster, present, true), mark });
  emit(play, 'enemyJoined', { id: monster.id, by: by.id });
}

const INTENTS: { [Kind in Intent['kind']]: (play: Play, duel: Duel, enemy: Enemy, intent: IntentOf<Kind>) => void } = {
  Attack(play, duel, enemy, { value, times = 1 }) {
    for (let hit = 0; hit < times && enemy.hp > 0 && isAlive(play); hit++) attackHero(play, duel, enemy, value);
  },
  Defend: (play, _, enemy, { value }) => gainBlock(play, enemy, value),
  Strengthen: (play, _, enemy, { value }) => gainStatus(play, enemy, 'strength', value),
  Weaken: (play, duel, _, { status, value }) => gainStatus(play, duel.hero, status, value),
  Summon(play, duel, enemy, { monster, value }) {
    for (let head = 0; head < value; head++) summon(play, duel, enemy, monster);
  },
};

export function carryOut<Kind extends Intent['kind']>(
  play: Play,
  duel: Duel,
  enemy: Enemy,
  intent: { kind: Kind } & IntentOf<Kind>,
): void {
  emit(play, 'enemyActed', { id: enemy.id, intent: intent.kind });
  INTENTS[intent.kind](play, duel, enemy, intent);
}

export function ruleOf(play: Play, enemy: Enemy): EnemyRule | undefined {
  return entryOf(play, monsterOf(play, enemy)).rule;
}

function isRuleMet(play: Play, enemy: Enemy, { on }: EnemyRule, event: GameEvent): boolean {
  if (on === 'halfHp') return enemy.ruleCount === 0 && enemy.hp <= enemy.maxHp / 2;
  return momentsOf(play, event).includes(on);
}

export function followEnemyRules(play: Play, event: GameEvent): void {
  const { duel } = play.run;
  if (!duel || !isAlive(play)) return;
  for (const enemy of livingEnemies(duel)) {
    const rule = ruleOf(play, enemy);
    if (!rule || !isRuleMet(play, enemy, rule, event) || ++enemy.ruleCount % rule.every !== 0) continue;
    emit(play, 'ruleFired', { id: enemy.id });
    for (const intent of rule.intents) if (enemy.hp > 0) carryOut(play, duel, enemy, intent);
  }
}
