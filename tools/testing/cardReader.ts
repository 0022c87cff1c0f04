/** Reads cards as a player does, from their English alone, and says what they should do. */

/** Named numbers: the hero's bare, the two enemies' under `a.` (the target) and `b.`, and a status by its name. */
type Ledger = Record<string, number>;

/** How far from the hero the monsters stand that a blast may reach, in tiles. */
export const BYSTANDERS = [0, 4.5, 30];

/** What a player sees at the table beside the numbers. The cards are given by their lines, the earliest first. */
interface Table {
  attacks: boolean;
  isInEcho: boolean;
  lastCards: { type: string; lines: string[] }[];
  echo: string[][];
}

/** Every open die but the next shows this. */
export const LATER_DICE = 5;
const EXPLODES_AT = 20;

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

function victimsIn(ledger: Ledger, to: string | undefined): string[] {
  return (to === 'all' ? ['a', 'b'] : [to ? 'b' : 'a']).filter((victim) => ledger[`${victim}.HP`] !== 0);
}

function countIn(ledger: Ledger, victim: string, per: string | undefined): number {
  if (!per) return 1;
  if (per === 'monster') return victimsIn(ledger, 'all').length;
  if (per === 'monster it stands for') return 1;
  const [, its] = /^(.+) on it$/.exec(per) ?? [];
  return ledger[its ? `${victim}.${its}` : per] ?? 0;
}

function wound(ledger: Ledger, victim: string, damage: number): void {
  const left = Math.max(0, (ledger[`${victim}.HP`] ?? 0) - damage);
  if (left === 0) for (const name of Object.keys(ledger)) if (name.startsWith(`${victim}.`)) ledger[name] = 0;
  ledger[`${victim}.HP`] = left;
}

function moveFamiliars(ledger: Ledger, count: number): void {
  for (const name of ['hand', 'familiars in hand']) add(ledger, name, count);
}

const TO = '(?: to (?<to>all|the others))?';
const PER_ACT = '(?: × (?<perAct>act))?';
const PER = '(?: per (?<per>[^,]+),?)?';

/** One for each kind of sentence, and none for any card. The first that fits is taken. */
const SENTENCES: [string, Reading][] = [
  [
    `(?:Deal|Apply) #${PER_ACT} (?<what>\\w+) to (?:every monster|the (?<nearest>nearest) monster|monsters within (?<radius>[\\d.]+) m)`,
    (ledger, { n, perAct, what, nearest, radius = nearest ? '0' : 'Infinity' }) => {
      const amount = numberIn(n) * countIn(ledger, 'a', perAct);
      for (const tiles of BYSTANDERS.filter((each) => each <= Number(radius))) {
        if (what === 'damage') add(ledger, `monster at ${tiles}`, -amount);
        else add(ledger, `monster at ${tiles}.${what}`, amount);
      }
    },
  ],
  [
    `Gain #${PER_ACT} (?<status>\\w+) for the fight`,
    (ledger, { n, perAct, status }) => add(ledger, `fight.${status}`, numberIn(n) * countIn(ledger, 'a', perAct)),
  ],
  ['Actives recharge by # s', changes('cooldown', -1)],
  [
    `Deal #(?: damage)?${TO}${PER}(?: (?<times>\\d+) times)?`,
    (ledger, { n, to, per, times }) => {
      for (const victim of victimsIn(ledger, to))
        wound(ledger, victim, numberIn(n) * numberIn(times) * countIn(ledger, victim, per));
    },
  ],
  [
    `Apply # (?<status>.+?)${TO}${PER}`,
    (ledger, { n, to, status, per }) => {
      for (const victim of victimsIn(ledger, to))
        add(ledger, `${victim}.${status}`, numberIn(n) * countIn(ledger, victim, per));
    },
  ],
  ['Spread its (?<status>.+) to all', (ledger, { status }) => add(ledger, `b.${status}`, ledger[`a.${status}`] ?? 0)],
  [
    'End (?<whose>its|your|the others’|the) (?<what>\\w+)(?: of all)?',
    (ledger, { whose = '', what }) => {
      for (const prefix of { its: ['a.'], your: [''], the: ['a.', 'b.'] }[whose] ?? ['b.']) ledger[prefix + what] = 0;
    },
  ],
  ['Keep your Block', (ledger) => Object.assign(ledger, { 'keeps Block': 1 })],
  [
    'Exhaust your (?:# )?leftmost cards?',
    (ledger, { n }) => add(ledger, 'hand', -Math.min(numberIn(n), ledger.hand ?? 0)),
  ],
  [
    'Roll(?: best of #)?',
    (ledger, { n }) => {
      ledger.pip = Math.max(ledger['next die'] ?? 0, n ? LATER_DICE : 0);
      ledger['next die'] = LATER_DICE;
      add(ledger, 'dice', -numberIn(n));
    },
  ],
  ['Mark it, \\+# to spare', changes('a.spare')],
  ['Call # familiars?', (ledger, { n }) => moveFamiliars(ledger, numberIn(n))],
  ['Spend (?:it|# familiars)', (ledger, { n }) => moveFamiliars(ledger, -numberIn(n))],
  ['Next die \\+#', changes('next die')],
  [
    'Fill the bell #%',
    (ledger, { n }) => Object.assign(ledger, { bell: Math.min(100, (ledger.bell ?? 0) + numberIn(n)) }),
  ],
  ['Empty the bell', (ledger) => Object.assign(ledger, { bell: 0 })],
  ['Next ring reaches \\+# m', changes('reach')],
  [
    'Renew your echo # s',
    (ledger, { n }) => add(ledger, 'echo’s age', -Math.min(numberIn(n), ledger['echo’s age'] ?? 0)),
  ],
  ['Take # curses?', changes('gained')],
  [
    'Multiply the target’s (?<status>.+) by #',
    (ledger, { n, status }) => add(ledger, `a.${status}`, (ledger[`a.${status}`] ?? 0) * (numberIn(n) - 1)),
  ],
  ['Draw # cards?', changes('hand')],
  [
    'Add # × (?<card>.+)',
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
  [
    `Gain # (?<name>.+?)${PER}`,
    (ledger, { n, name = '', per }) => add(ledger, name, numberIn(n) * countIn(ledger, 'a', per)),
  ],
  ['Gain .+', changes('gained')],
  // These say where the card goes, which is held apart.
  ['Retain|Lingers|Exhaust|Returns .+ a turn', () => {}],
];

const PATTERNS = SENTENCES.map(
  ([pattern, read]) => [RegExp(`^(?:${pattern.replace('#', '(?<n>\\d+|a)')})$`), read] as const,
);

/** What may stand before a colon, and whether it holds. */
const TESTS: [RegExp, (ledger: Ledger, table: Table, word: string) => boolean][] = [
  [/^(\d+)\+$/, ({ pip = 0 }, _, least) => pip >= Number(least)],
  [/^1–(\d+)$/, ({ pip = 0 }, _, most) => pip <= Number(most)],
  [/^(If|Unless) it attacks$/, (_, { attacks }, word) => attacks === (word === 'If')],
  [/^Full bell$/, ({ bell }) => bell === 100],
  [/^In your echo$/, (_, { isInEcho }) => isInEcho],
  [/^After an? (\w+)$/, (_, { lastCards }, type) => lastCards.at(-1)?.type === type],
  [/^If it falls$/, (ledger) => ledger['a.HP'] === 0],
  [/^With no energy$/, ({ energy }) => energy === 0],
  [/^With a familiar$/, (ledger) => (ledger['familiars in hand'] ?? 0) > 0],
  [/^Played first$/, (ledger) => ledger['card this turn'] === 1],
  [/^If it has (\w+)$/, (ledger, _, status) => (ledger[`a.${status}`] ?? 0) > 0],
];

/** A sentence, and the test that it opens or stands under. */
interface Step {
  sentence: string;
  test?: string;
  isTested?: boolean;
}

function stepsOf(line: string): Step[] {
  let isTested = false;
  return line
    .split(/\.(?: |$)/)
    .filter(Boolean)
    .map((piece) => {
      const [, test, sentence = ''] = /^(?:(.+): )?(.+)$/.exec(piece) ?? [];
      isTested ||= test !== undefined;
      return { sentence, test, isTested };
    });
}

export class CardReader {
  table: Table = { attacks: false, isInEcho: false, lastCards: [], echo: [] };
  private waiting: { until: string; text: string; line: string }[] = [];

  /** `delays` are the words for the moments that effects can wait for, such as "Next turn". */
  constructor(private readonly delays: readonly string[]) {}

  /** Does what the lines of one card say to the ledger. What follows a delay is kept for `release`. */
  follow(ledger: Ledger, ...lines: string[]): void {
    const delays = this.delays.join('|').replaceAll(/[()]/g, '\\$&');
    const pattern = RegExp(`^(.*?)(?:(${delays}): (.+?)(?: Adds up to (\\d+) times\\.)?)?$`);
    const steps = lines.flatMap((line) => {
      const [, now = '', until, text = '', most = 'Infinity'] = pattern.exec(line) ?? [];
      const copies = this.waiting.filter((each) => each.line === line).length;
      if (until && copies < Number(most)) this.waiting.push({ until, text, line });
      return stepsOf(now);
    });
    this.take(ledger, steps);
  }

  private take(ledger: Ledger, steps: readonly Step[]): void {
    let holds = true;
    for (const [index, { sentence, test, isTested }] of steps.entries()) {
      if (test) holds = this.holds(ledger, test);
      if (isTested && !holds) continue;
      this.read(ledger, sentence);
      if (sentence.startsWith('Roll') && (ledger.pip ?? 0) >= EXPLODES_AT)
        this.take(
          ledger,
          steps.slice(index + 1).filter((step) => !step.sentence.endsWith('Mana')),
        );
    }
  }

  private holds(ledger: Ledger, test: string): boolean {
    const [regExp, holds] = TESTS.find(([each]) => each.test(test)) ?? [];
    if (!regExp || !holds) throw new Error(`A player could not follow "${test}"`);
    return holds(ledger, this.table, regExp.exec(test)?.[1] ?? '');
  }

  private read(ledger: Ledger, sentence: string): void {
    if (sentence.startsWith('Replay')) {
      const { echo, lastCards } = this.table;
      const count = numberIn(/\d+/.exec(sentence)?.[0]);
      const cards = sentence.includes('echo') ? echo : lastCards.map(({ lines }) => lines).reverse();
      for (const lines of cards.slice(0, count))
        this.follow(ledger, ...lines.filter((line) => !line.includes('Replay')));
      return;
    }
    const [regExp, read] = PATTERNS.find(([each]) => each.test(sentence)) ?? [];
    if (!regExp || !read) throw new Error(`A player could not follow "${sentence}"`);
    read(ledger, regExp.exec(sentence)?.groups ?? {});
  }

  release(ledger: Ledger, delay: string): void {
    const due = this.waiting.filter(({ until }) => until === delay);
    this.waiting = this.waiting.filter(({ until }) => until !== delay);
    for (const { text } of due) this.follow(ledger, text);
  }
}
