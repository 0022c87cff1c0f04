import type { Condition, Counted } from '../content/index.ts';

type ValueFor<Test> = Test extends { is: infer Value }
  ? Value
  : Test extends { status: string }
    ? Readonly<Record<string, number | undefined>>
    : number;

/** What is known where conditions are tested. A condition on a fact that is left out does not hold. */
export type Facts = { [Test in Condition as Test['fact']]?: ValueFor<Test> };

function isMet(condition: Condition, facts: Facts): boolean {
  if ('is' in condition) return facts[condition.fact] === condition.is;
  const { atLeast = 0, atMost = Number.POSITIVE_INFINITY } = condition;
  const value =
    'status' in condition
      ? facts[condition.fact] && (facts[condition.fact]?.[condition.status] ?? 0)
      : facts[condition.fact];
  return value !== undefined && value >= atLeast && value <= atMost;
}

export function holds(conditions: readonly Condition[], facts: Facts): boolean {
  return conditions.every((condition) => isMet(condition, facts));
}

/** What an effect's `per` comes to. */
export function countIn(facts: Facts, per: Counted, status = ''): number {
  return (per === 'heroStatus' || per === 'monsterStatus' ? facts[per]?.[status] : facts[per]) ?? 0;
}
