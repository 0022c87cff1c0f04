import { type EchoInfluence, echoInfluenceOn, playRun, type RunOptions, type RunResult } from '../../src/bots/index.ts';
import type { Content } from '../../src/content/index.ts';
import type { DuelKind, EventType, GameEvent, World } from '../../src/entities/index.ts';
import { Danger } from './danger.ts';
import { Growth } from './growth.ts';

/** What went on in an act's horde rooms. */
export interface HordeDigest {
  rooms: number;
  rings: number;
  /** The sum, over those rings, of the share of the whole pack's remaining health that each removed. */
  removed: number;
  /** All that monsters were dealt, at the bell too, and the echo's part of it. */
  damage: number;
  echoDamage: number;
}

export interface ActDigest {
  region: string;
  boss: string;
  hordes: HordeDigest;
  roomSeconds: number[];
  /** Those that were won. */
  duels: { kind: DuelKind; turns: number }[];
  awakenings: number;
  /** From its start to its boss's fall; null if that never came. */
  seconds: number | null;
}

/** What a run comes to, small enough to keep by the thousand. */
export interface Digest extends Pick<Danger, 'falls' | 'costs' | 'blows'>, Pick<Growth, 'cards' | 'offers' | 'relics'> {
  result: RunResult;
  /** Those that it reached. */
  acts: ActDigest[];
  /** One for each turn at the bell, if they were asked for. */
  echoInfluences: EchoInfluence[];
  /** The kinds that it killed or met as a boss, and the templates of the rooms that it entered. */
  met: { monsters: string[]; rooms: string[] };
  menus: number;
  /** It ended alive behind bars, or they outlasted their fight. */
  isShutIn: boolean;
  /** The rules of the rooms that it fought in. */
  roomRules: { rule: string; isKept: boolean }[];
}

/** Each is a menu that a person would stop to read. An act begins with the choice of its region, and a boss leaves a choice of relics. */
const MENUS: readonly EventType[] = [
  'offerOpened',
  'rewardChosen',
  'visitStarted',
  'cardAwakened',
  'bossBeaten',
  'actStarted',
];

function addOnce(list: string[], id: string | undefined): void {
  if (id !== undefined && !list.includes(id)) list.push(id);
}

class Digester {
  private readonly danger = new Danger();
  private readonly growth = new Growth();
  readonly digest: Omit<Digest, 'result'> = {
    acts: [],
    echoInfluences: [],
    met: { monsters: [], rooms: [] },
    menus: 0,
    isShutIn: false,
    roomRules: [],
    falls: this.danger.falls,
    costs: this.danger.costs,
    blows: this.danger.blows,
    cards: this.growth.cards,
    offers: this.growth.offers,
    relics: this.growth.relics,
  };
  readonly sealed = new Set<number>();
  private readonly lastAt: Partial<Record<EventType, number>> = {};
  private round = 0;
  private isInHorde = false;
  private healthAtRing = 0;

  hear(event: GameEvent, world: World): void {
    this.danger.hear(event, world);
    this.growth.hear(event, world);
    this.lastAt[event.type] = event.t;
    if (event.type === 'actStarted') {
      const hordes = { rooms: 0, rings: 0, removed: 0, damage: 0, echoDamage: 0 };
      const { region, boss } = event;
      this.digest.acts.push({ region, boss, hordes, roomSeconds: [], duels: [], awakenings: 0, seconds: null });
    }
    const act = this.digest.acts.at(-1);
    if (!act) return;
    this.hearHorde(event, world, act.hordes);
    this.hearRoute(event, world);
    const secondsSince = (start: EventType): number => (event.t - (this.lastAt[start] ?? 0)) / 1000;
    switch (event.type) {
      case 'roomSecured':
        act.roomSeconds.push(secondsSince('roomSealed'));
        break;
      case 'turnStarted':
        this.round = event.round;
        break;
      case 'duelWon':
        act.duels.push({ kind: event.kind, turns: this.round });
        break;
      case 'roomRuleKept':
      case 'roomRuleBroken':
        this.digest.roomRules.push({ rule: event.rule, isKept: event.type === 'roomRuleKept' });
        break;
      case 'cardAwakened':
        act.awakenings += 1;
        break;
      case 'bossBeaten':
        act.seconds = secondsSince('actStarted');
    }
  }

  private hearRoute(event: GameEvent, { place }: World): void {
    const { digest, sealed } = this;
    if (MENUS.includes(event.type)) digest.menus += 1;
    if (event.type === 'monsterDied' || event.type === 'bossAppeared') addOnce(digest.met.monsters, event.monster);
    if (event.type === 'roomEntered') addOnce(digest.met.rooms, place?.map.rooms[event.room]?.template);
    if (event.type === 'roomSealed' || event.type === 'actStarted') digest.isShutIn ||= sealed.size > 0;
    if (event.type === 'roomSealed') sealed.add(event.room);
    const isWon = event.type === 'roomSecured' || (event.type === 'duelWon' && event.kind !== 'bell');
    if (isWon && event.room !== null) sealed.delete(event.room);
  }

  private hearHorde(event: GameEvent, { place }: World, hordes: HordeDigest): void {
    if (event.type === 'roomSealed') this.isInHorde = place?.map.rooms[event.room]?.kind === 'horde';
    if (!this.isInHorde || !place) return;
    switch (event.type) {
      case 'roomSealed':
        hordes.rooms += 1;
        break;
      case 'bellRung':
        hordes.rings += 1;
        this.healthAtRing = place.monsters
          .filter(({ state, duelist }) => state !== 'dead' && !duelist)
          .reduce((sum, { health }) => sum + health, 0);
        break;
      case 'monsterHurt':
        hordes.damage += event.damage;
        if (event.echo) hordes.echoDamage += event.damage;
        if (event.by === 'bell') hordes.removed += event.damage / this.healthAtRing;
        break;
      case 'roomSecured':
        this.isInHorde = false;
    }
  }
}

export interface DigestOptions extends RunOptions {
  /** Whether each turn at the bell is planned twice more, to see what the echo changes. */
  comparesPlans?: boolean;
}

export function digestRun(content: Content, options: DigestOptions): Digest {
  content.memo.keepForManyRuns();
  const digester = new Digester();
  const result = playRun(content, {
    ...options,
    onEvent(event, world) {
      options.onEvent?.(event, world);
      digester.hear(event, world);
      const influence = options.comparesPlans && event.type === 'turnStarted' && echoInfluenceOn({ content, world });
      if (influence) digester.digest.echoInfluences.push(influence);
    },
  });
  digester.digest.isShutIn ||= result.outcome !== 'died' && digester.sealed.size > 0;
  return { result, ...digester.digest };
}

export function hasBeaten({ acts }: Digest, act: number): boolean {
  return typeof acts[act - 1]?.seconds === 'number';
}
