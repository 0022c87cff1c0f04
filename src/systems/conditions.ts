import { type Condition, type Counted, countKey } from '../content/index.ts';

type ValueFor<Test> = Test extends { is: infer Value }
  ? Value | readonly Value[]
  : Test extends { status: string } | { count: string }
    ? Readonly<Record<string, number | undefined>>
    : number;

/** What is known where conditions are tested. A condition on a fact that is left out does not hold. A list `is` each of its entries. */
export type Facts = { [Test in Condition as Test['fact']]?: ValueFor<Test> };

/** The number that a condition with a bound tests. */
export function amountIn(facts: Facts, condition: Exclude<Condition, { is: unknown }>): number | undefined {
  if ('status' in condition) return facts[condition.fact] && (facts[condition.fact]?.[condition.status] ?? 0);
  if (!('count' in condition)) return facts[condition.fact];
  const counts = facts[condition.fact];
  if (!counts) return undefined;
  if (condition.different) return Object.keys(counts).filter((key) => key.startsWith(`${condition.count}:`)).length;
  return counts[countKey(condition.count, condition.of)] ?? 0;
}

function isMet(condition: Condition, facts: Facts): boolean {
  if ('is' in condition) {
    const known = facts[condition.fact];
    return Array.isArray(known) ? known.includes(condition.is) : known === condition.is;
  }
  const { atLeast = 0, atMost = Number.POSITIVE_INFINITY } = condition;
  const value = amountIn(facts, condition);
  return value !== undefined && value >= atLeast && value <= atMost;
}

export function holds(conditions: readonly Condition[], facts: Facts): boolean {
  return conditions.every((condition) => isMet(condition, facts));
}

/** What an effect's `per` comes to. */
export function countIn(facts: Facts, per: Counted, status = ''): number {
  return (per === 'heroStatus' || per === 'monsterStatus' ? facts[per]?.[status] : facts[per]) ?? 0;
}
