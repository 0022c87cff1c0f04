import type { Content, MonsterDef } from '../../../content/index.ts';
import { bodyAt, type Monster, newId, type SpawnSource } from '../../../entities/index.ts';
import { type Point, sideOf } from '../../../rules/geometry.ts';
import { defaultHealth, levelAtDepth } from '../../../rules/monsterStats.ts';
import { ticks } from '../../../rules/units.ts';
import { emit, type Play } from '../../sim.ts';

export interface Spawn {
  kind: string;
  at: Point;
  room: number | null;
  source: SpawnSource;
  duelist?: boolean;
}

export function healthAt({ rules }: Content, def: MonsterDef, level: number, inHorde: boolean): number {
  const { healthPerLevel } = rules.monsters;
  const health = def.health + defaultHealth(level, healthPerLevel) - defaultHealth(def.level, healthPerLevel);
  return inHorde ? Math.max(1, Math.round(health * rules.echo.hordeHealthMultiplier)) : health;
}

/** A placed monster is there already; any other rises from the floor. */
export function spawnMonster(play: Play, { kind, at, room, source, duelist = false }: Spawn): Monster {
  const { content, place } = play;
  const rules = content.rules.monsters;
  const def = content.monsters.get(kind);
  const level = levelAtDepth(def.level, place.depth, rules.depth);
  const inHorde = source === 'room_entry' || (source === 'reinforcement' && !place.land);
  const health = healthAt(content, def, level, inHorde);
  const monster: Monster = {
    id: newId(play.world),
    kind,
    room,
    source,
    body: bodyAt(at),
    size: { w: def.width, h: def.height },
    facing: sideOf(at, place.avatar.body),
    level,
    health,
    maxHealth: health,
    state: 'idle',
    stateTicks: 0,
    risingTicks: source === 'placed' ? 0 : ticks(rules.riseMs),
    duelist,
    provoked: false,
    champion: false,
    bossPhase: 0,
    attackTurn: 0,
    statuses: [],
    dodged: {},
    missed: 0,
    outflankedTicks: 0,
    attack: null,
    leap: null,
    cooldownTicks: 0,
    staggerImmuneTicks: 0,
    hopRestTicks: 0,
    knockback: 0,
    hurtAtTick: null,
    woundUpAtTick: 0,
    attackedAtTick: null,
    wander: { direction: 0, ticksLeft: 0 },
    stuck: { x: at.x, y: at.y, ticks: 0 },
  };
  place.monsters.push(monster);
  emit(play, 'monsterSpawned', { id: monster.id, monster: kind, room, source, x: at.x, y: at.y });
  return monster;
}
