/** How the bell's turn reaches the pack. The preview and the real thing both go by `resultsOf`. */
import type { Duel, Enemy, Monster, Statuses } from '../../../entities/index.ts';
import { healQuarters } from '../../home/hero/index.ts';
import { killMonster, monsterMiddle } from '../../realtime/combat/index.ts';
import { emit, type Play } from '../../sim.ts';
import { statusesAfterDuel, statusesOutOfDuel } from '../echo/index.ts';
import { stakeOf } from './calls.ts';
import { keepPile } from './pile.ts';
import { stopTime } from './time.ts';

/** What befalls those for whom one of the called stood. */
export interface GroupResult {
  id: number;
  standsFor: number[];
  banished: boolean;
  /** Of their health; for a boss, of its whole body. */
  share: number;
  /** What each loses, and is left with. */
  members: { id: number; damage: number; health: number }[];
  /** What each is left with, in real time's stacks. */
  statuses: Statuses;
  /** What the hero regains, hearts allowing. */
  quarters: number;
}

function membersOf({ place }: Play, standsFor: readonly number[]): Monster[] {
  return place.monsters.filter(({ id, state }) => state !== 'dead' && standsFor.includes(id));
}

function resultOf(play: Play, { id, hp, maxHp, standsFor, statuses }: Enemy): GroupResult {
  const { content } = play;
  const { mending } = content.rules.bell;
  const banished = hp === 0;
  const lost = 1 - hp / maxHp;
  const monsters = membersOf(play, standsFor);
  const members = monsters.map((monster) => {
    const stake = stakeOf(content, monster);
    // Only a banishment kills.
    const damage = banished ? stake : Math.min(Math.round(stake * lost), Math.ceil(monster.health) - 1);
    return { id: monster.id, damage, health: monster.health - damage };
  });
  const boss = monsters.find(({ kind }) => content.bosses.has(kind));
  return {
    id,
    standsFor: [...standsFor],
    banished,
    share: boss ? (lost * stakeOf(content, boss)) / boss.maxHealth : lost,
    members,
    statuses: statusesAfterDuel(play, statuses, 'monster'),
    quarters: banished && standsFor.length >= mending.fromGroup ? mending.quarters : 0,
  };
}

/** For a duel, or a copy of one, whose round has been played out. */
export function resultsOf(play: Play, { enemies }: Duel): GroupResult[] {
  return enemies.map((enemy) => resultOf(play, enemy));
}

/** Not `woundMonster`: shields and statuses have had their say in the turn, and the cards have been tallied. */
function strike(play: Play, monster: Monster, damage: number): void {
  const { content, world } = play;
  monster.provoked = true;
  if (damage > 0) {
    monster.health -= damage;
    monster.hurtAtTick = world.tick;
    const { id, kind } = monster;
    emit(play, 'monsterHurt', {
      id,
      monster: kind,
      damage,
      by: 'bell',
      echo: false,
      numberDelayMs: 0,
      ...monsterMiddle(monster),
    });
  }
  if (monster.health <= 0 && !content.bosses.has(monster.kind)) killMonster(play, monster);
}

export function answerBell(play: Play, duel: Duel): void {
  const results = resultsOf(play, duel);
  keepPile(play, duel);
  stopTime(play);
  const groups = results.map(({ id, standsFor, banished, share }) => ({ id, standsFor, banished, share }));
  emit(play, 'bellAnswered', { groups });
  statusesOutOfDuel(play, duel.hero, 'hero');
  for (const enemy of duel.enemies) statusesOutOfDuel(play, enemy, membersOf(play, enemy.standsFor));
  for (const { members, quarters } of results) {
    for (const { id, damage } of members) for (const monster of membersOf(play, [id])) strike(play, monster, damage);
    healQuarters(play, quarters);
  }
}
