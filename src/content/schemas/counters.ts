/** What a counter can be told apart by: the catalogue that its `of` names, or `any` where nothing lists them all. */
type Subject =
  | 'classes'
  | 'monsters'
  | 'regions'
  | 'awakenings'
  | 'relics'
  | 'statuses'
  | 'items'
  | 'prizes'
  | 'deeds'
  | 'vows'
  | 'wanderers'
  | 'any'
  | null;

/** These add up. */
const SUMS = {
  runs: 'classes',
  wins: 'classes',
  homecomings: 'classes',
  deaths: 'any',
  trips: null,
  peopleFound: 'wanderers',
  rescued: 'wanderers',
  familiarsTaken: 'monsters',
  banked: null,
  regionsEntered: 'regions',
  bossesMet: 'monsters',
  bossesBeaten: 'monsters',
  bossesBeatenIn: 'regions',
  bossesBeatenInTime: null,
  lordsRested: 'monsters',
  openings: null,
  linesHeard: null,
  endings: 'any',
  turnsPassed: 'any',
  masksCracked: 'any',
  kills: 'monsters',
  bound: 'monsters',
  roomsSecured: 'any',
  roomsUnhurt: null,
  forksTaken: null,
  prizes: 'prizes',
  dodges: null,
  rings: null,
  ringsWon: null,
  echoesSet: null,
  echoDamage: null,
  shields: null,
  explosions: null,
  duelsWon: 'any',
  cardsPlayed: 'any',
  familiarsPlayed: null,
  cardsExhausted: null,
  statusesGiven: 'statuses',
  awakenings: 'awakenings',
  relics: 'relics',
  upgrades: null,
  removals: null,
  potionsDrunk: null,
  visits: 'any',
  choices: 'any',
  shown: 'any',
  rollsPassed: null,
  goldSpent: null,
  lanternsLit: null,
  stalksSprung: null,
  itemsFound: 'items',
  itemsBought: 'items',
  enchants: null,
  revives: null,
  deedsDone: 'deeds',
  vowsTaken: 'vows',
  vowsKept: 'vows',
} as const satisfies Record<string, Subject>;

/** These keep the highest that has been reached. */
const BESTS = {
  deepestAct: 'classes',
  nightWon: 'classes',
  mostVows: 'classes',
  bestHaul: 'classes',
  highestLevel: null,
  farthestMetres: null,
  largestRing: null,
  longestEcho: null,
  longestTurn: null,
  hardestHit: null,
  mostBlock: null,
  highestRoll: null,
  mostStacks: 'statuses',
} as const satisfies Record<string, Subject>;

export const COUNTERS = { ...SUMS, ...BESTS };
export type Counter = keyof typeof COUNTERS;

/** Where a count is kept: `kills` for all, and `kills:goblin` for those of one subject. */
export function countKey(counter: Counter, of?: string | null): string {
  return of ? `${counter}:${of}` : counter;
}

/** Two counts under one key, taken together. */
export function combineCounts(key: string, first: number, second: number): number {
  return Object.hasOwn(BESTS, key.split(':', 1)[0] ?? '') ? Math.max(first, second) : first + second;
}
