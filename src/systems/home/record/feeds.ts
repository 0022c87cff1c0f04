import type { Counter } from '../../../content/index.ts';
import { currentHero, type EventOf, type EventType } from '../../../entities/index.ts';
import { isFamiliar } from '../../cards/core/index.ts';
import type { Sim } from '../../sim.ts';

/** A counter, by how much (1 if left out, and `true` is 1), and of what. */
export type Feed = [counter: Counter, amount?: number | boolean, of?: string | null];

type Feeds = { [Type in EventType]?: (event: EventOf<Type>, sim: Sim) => Feed[] };

function stacksOn({ world }: Sim, id: number, status: string): number {
  return world.run?.duel?.enemies.find((enemy) => enemy.id === id)?.statuses[status] ?? 0;
}

function shown(id: string): Feed {
  return ['shown', 1, id];
}

/** The event, or the stall's wares. */
function onShowAtVisit({ world: { place, run } }: Sim): string[] {
  const { event, wares = [] } = place?.fixtures.find(({ id }) => id === run?.visit?.fixture) ?? {};
  return event ? [event] : wares.map(({ id }) => id);
}

/** What each event adds to the record. A run's ending adds its own, in `lastRun.ts`. */
const FEEDS: Feeds = {
  actStarted: ({ act, region }, { world }) => [
    ['regionsEntered', 1, region],
    ['deepestAct', act, currentHero(world)?.class],
  ],
  bossAppeared: ({ monster }) => [['bossesMet', 1, monster]],
  bossBeaten: ({ boss, bonus }, { world }) => [
    ['bossesBeaten', 1, boss],
    ['bossesBeatenIn', 1, world.place?.map.region],
    ['bossesBeatenInTime', bonus > 0],
  ],
  bossRested: ({ boss }) => [['lordsRested', 1, boss]],
  openingBegan: () => [['openings']],
  lineSpoken: () => [['linesHeard']],
  endingReached: ({ ending }) => [['endings', 1, ending]],
  turnEnded: (_, { world: { run } }) => [['turnsPassed', run?.duel?.played.length === 0, run?.duel?.kind]],
  maskCracked: ({ attack }) => [['masksCracked', 1, attack]],
  monsterDied: ({ monster }) => [['kills', 1, monster]],
  monsterBound: ({ monster }) => [['bound', 1, monster]],
  monsterHurt: ({ echo, damage }) => (echo ? [['echoDamage', damage]] : []),
  roomSecured: ({ room, unhurt }, { world }) => [
    ['roomsSecured', 1, world.place?.roomStates[room]?.rule],
    ['roomsUnhurt', unhurt],
  ],
  roomForgone: () => [['forksTaken']],
  prizeWon: ({ prize }) => [['prizes', 1, prize]],
  attackDodged: () => [['dodges']],
  bellRung: ({ called }) => [['rings'], ['largestRing', called.flatMap(({ standsFor }) => standsFor).length]],
  bellAnswered: ({ groups }) => [['ringsWon', groups.length > 0 && groups.every(({ banished }) => banished)]],
  echoSet: ({ cards }) => [['echoesSet'], ['longestEcho', cards.length]],
  shieldGained: () => [['shields']],
  dieExploded: () => [['explosions']],
  dieRolled: ({ roll, exploded }) => [
    ['highestRoll', roll],
    ['explosions', exploded],
  ],
  duelWon: ({ kind }) => [['duelsWon', kind !== 'bell', kind]],
  cardPlayed: ({ card }, { content, world }) => [
    ['cardsPlayed', 1, card],
    ['familiarsPlayed', isFamiliar(content, card)],
    ['longestTurn', world.run?.duel?.played.length ?? 0],
  ],
  cardExhausted: () => [['cardsExhausted']],
  duelHit: ({ by, damage, blocked }) => (by === 'hero' ? [['hardestHit', damage + blocked]] : []),
  blockGained: (_, { world }) => [['mostBlock', world.run?.duel?.hero.block ?? 0]],
  statusGiven: ({ status }) => [['statusesGiven', 1, status]],
  statusGained: ({ target, status }, sim) =>
    target === 'hero' ? [] : [['mostStacks', stacksOn(sim, target, status), status]],
  cardAwakened: ({ awakening }) => [['awakenings', 1, awakening]],
  relicGained: ({ relic }) => [['relics', 1, relic]],
  cardUpgraded: () => [['upgrades']],
  cardRemoved: () => [['removals']],
  potionDrunk: () => [['potionsDrunk']],
  rewardOpened: ({ cards }) => cards.map(shown),
  visitStarted: ({ kind }, sim) => [['visits', 1, kind], ...onShowAtVisit(sim).map(shown)],
  optionChosen: ({ kind, option, gold, roll }) => [
    ['choices', kind !== 'stall', option],
    ['goldSpent', gold],
    ['rollsPassed', roll?.passed ?? false],
  ],
  lanternLit: () => [['lanternsLit']],
  stalkSprang: () => [['stalksSprung']],
  milestoneReached: ({ metres }) => [['farthestMetres', metres]],
  personFound: ({ person }) => [['peopleFound', 1, person]],
  personRescued: ({ person }) => [['rescued', 1, person]],
  familiarTaken: ({ monster }) => [['familiarsTaken', 1, monster]],
  itemFound: ({ item }) => [['itemsFound', 1, item]],
  itemBought: ({ item }) => [['itemsBought', 1, item]],
  enchantTried: ({ success }) => [['enchants', success]],
  levelGained: ({ level }) => [['highestLevel', level]],
  heroRevived: () => [['revives']],
};

export function feedsOf<Type extends EventType>(sim: Sim, event: EventOf<Type>): Feed[] | undefined {
  return FEEDS[event.type]?.(event, sim);
}
