/** Reads cards as a player does, from their English alone, and says what they should do. */

/** Named numbers: the hero's bare, the two enemies' under `a.` (the target) and `b.`, and a status by its name. */
type Ledger = Record<string, number>;

/** How far from the hero the monsters stand that a blast may reach, in tiles. */
export const BYSTANDERS = [0, 4.5, 30];

type Reading = (ledger: Ledger, words: Record<string, string>) => void;

function add(ledger: Ledger, name: string, amount: number): void {
  ledger[name] = (ledger[name] ?? 0) + amount;
}

function numberIn(word: string | undefined): number {
  return word === undefined || word === 'a' || word === 'A' ? 1 : Number(word);
}

function changes(name: string, sign = 1): Reading {
  return (ledger, { n }) => add(ledger, name, sign * numberIn(n));
}

function victimsIn(to: string | undefined): string[] {
  return to === 'all' ? ['a', 'b'] : [to ? 'b' : 'a'];
}

function countIn(ledger: Ledger, victim: string, each: string | undefined): number {
  const [, whose, name] = /^of (your|its) (.+)/.exec(each ?? '') ?? [];
  return each ? (ledger[whose === 'its' ? `${victim}.${name}` : (name ?? each)] ?? Number.NaN) : 1;
}

const TO = '(?: to (?<to>all|the others))?';

/** One for each kind of sentence, and none for any card. The first that fits is taken. */
const SENTENCES: [string, Reading][] = [
  [
    'Deal # damage to (?:every monster|monsters within (?<radius>[\\d.]+) m)',
    (ledger, { n, radius = 'Infinity' }) => {
      for (const tiles of BYSTANDERS) if (tiles <= Number(radius)) add(ledger, `monster at ${tiles}`, -numberIn(n));
    },
  ],
  [
    `Deal #(?: damage)?${TO}(?: for each (?<each>[^,]+),?)?(?: (?<times>\\d+) times)?`,
    (ledger, { n, to, each, times }) => {
      for (const victim of victimsIn(to)) {
        add(ledger, `${victim}.HP`, -numberIn(n) * numberIn(times) * countIn(ledger, victim, each));
      }
    },
  ],
  [
    `Apply # (?<status>.+?)${TO}`,
    (ledger, { n, to, status }) => {
      for (const victim of victimsIn(to)) add(ledger, `${victim}.${status}`, numberIn(n));
    },
  ],
  [
    'Multiply its (?<status>.+) by #',
    (ledger, { n, status }) => add(ledger, `a.${status}`, (ledger[`a.${status}`] ?? 0) * (numberIn(n) - 1)),
  ],
  ['Draw # cards?', changes('hand')],
  [
    'Add # × (?<card>.+) to your hand',
    (ledger, { n, card }) => {
      for (const name of ['hand', `${card} in hand`]) add(ledger, name, numberIn(n));
    },
  ],
  ['Restore # Spirit', changes('Spirit')],
  [
    'Restore #% of your Spirit',
    (ledger, { n }) => {
      const { Spirit = 0, 'most Spirit': most = 0 } = ledger;
      ledger.Spirit = Math.min(most, Spirit + Math.ceil((most * numberIn(n)) / 100));
    },
  ],
  ['Lose # Spirit', changes('Spirit', -1)],
  ['Spend # Mana', changes('Mana', -1)],
  ['Mend # quarter hearts?', changes('quarters')],
  ['Lose # quarter hearts?', changes('quarters', -1)],
  [
    'Gain # hearts?',
    (ledger, { n }) => {
      for (const name of ['quarters', 'most quarters']) add(ledger, name, 4 * numberIn(n));
    },
  ],
  ['Carry # more credits', changes('credits')],
  ['Your lantern gains # embers', changes('embers')],
  ['Learn # random techniques?', changes('gained')],
  ['Gain # (?:relic|potion)s?', changes('gained')],
  ['Gain # Shields?', changes('shields')],
  ['(?:A held card gains a level|Held cards gain # levels.*)', changes('levels')],
  ['Upgrade # random cards?', changes('upgrades')],
  ['Suffer .+', changes('debuffs')],
  ['Gain # (?<name>.+)', (ledger, { n, name = '' }) => add(ledger, name, numberIn(n))],
  ['Gain .+', changes('gained')],
  // These say where the card goes, which is held apart.
  ['Retain|Exhaust|Returns .+ a turn', () => {}],
];

const PATTERNS = SENTENCES.map(
  ([pattern, read]) => [RegExp(`^(?:${pattern.replace('#', '(?<n>\\d+|a)')})$`), read] as const,
);

export class CardReader {
  private waiting: { until: string; text: string; line: string }[] = [];

  /** `delays` are the words for the moments that effects can wait for, such as "Next turn". */
  constructor(private readonly delays: readonly string[]) {}

  /** Does what a line says to the ledger. What follows a delay is kept for `release`. */
  follow(ledger: Ledger, line: string): void {
    const delays = this.delays.join('|').replaceAll(/[()]/g, '\\$&');
    const pattern = RegExp(`^(.*?)(?:(${delays}): (.+?)(?: Adds up to (\\d+) times\\.)?)?$`);
    const [, now = '', until, text = '', most = 'Infinity'] = pattern.exec(line) ?? [];
    for (const sentence of now.split(/\.(?: |$)/).filter(Boolean)) {
      const [regExp, read] = PATTERNS.find(([each]) => each.test(sentence)) ?? [];
      if (!regExp || !read) throw new Error(`A player could not follow "${sentence}"`);
      read(ledger, regExp.exec(sentence)?.groups ?? {});
    }
    const copies = this.waiting.filter((each) => each.line === line).length;
    if (until && copies < Number(most)) this.waiting.push({ until, text, line });
  }

  release(ledger: Ledger, delay: string): void {
    const due = this.waiting.filter(({ until }) => until === delay);
    this.waiting = this.waiting.filter(({ until }) => until !== delay);
    for (const { text } of due) this.follow(ledger, text);
  }
}
