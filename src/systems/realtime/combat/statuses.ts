/** Statuses by their real-time faces, on anything that bears them: a monster, the run's hero, or a dummy. */
import type { Content, FightFace } from '../../../content/index.ts';
import type { FightStatus, Giver } from '../../../entities/index.ts';
import { ticks } from '../../../rules/units.ts';

export interface StatusBearer {
  statuses: FightStatus[];
}

type Multiplier = 'takenMultiplier' | 'speedMultiplier' | 'windupMultiplier';

export function heldStatus({ statuses }: StatusBearer, id: string): FightStatus | undefined {
  return statuses.find((status) => status.id === id);
}

export function stacksOf(bearer: StatusBearer, id: string): number {
  return heldStatus(bearer, id)?.stacks ?? 0;
}

/** More stacks never put off its next step, or a Burn that is fed would never hurt. */
export function addStacks({ statuses }: Content, bearer: StatusBearer, id: string, gift: Giver): void {
  const { fight, ends } = statuses.get(id);
  if (!fight || gift.stacks <= 0) return;
  if (ends && heldStatus(bearer, ends)) bearer.statuses = bearer.statuses.filter((other) => other.id !== ends);
  const held = heldStatus(bearer, id);
  if (!held) {
    bearer.statuses.push({ id, stacks: gift.stacks, ticksLeft: ticks(fight.stepMs ?? 0), givers: [{ ...gift }] });
    return;
  }
  // A freeze lasts a whole step.
  if (held.stacks < fight.freezesAt && held.stacks + gift.stacks >= fight.freezesAt)
    held.ticksLeft = ticks(fight.stepMs ?? 0);
  held.stacks += gift.stacks;
  const giver = held.givers.find(({ by, echo }) => by === gift.by && echo === gift.echo);
  if (giver) giver.stacks += gift.stacks;
  else held.givers.push({ ...gift });
}

/** Its givers lose theirs in proportion. */
export function loseStacks(bearer: StatusBearer, status: FightStatus, lost: number): void {
  const left = status.stacks - lost;
  if (left <= 0) {
    bearer.statuses = bearer.statuses.filter((other) => other !== status);
    return;
  }
  for (const giver of status.givers) giver.stacks *= left / status.stacks;
  status.stacks = left;
}

/** Fire keeps a monster alight with one stack, and does not heap up. */
export function setAlight(content: Content, monster: StatusBearer, by: string): void {
  const { fireStatus } = content.rules.monsters;
  addStacks(content, monster, fireStatus, { by, echo: false, stacks: 1 - stacksOf(monster, fireStatus) });
}

/** Lets so many ticks pass. At each of its steps a status deals its damage, and then loses stacks. */
export function advanceStatuses<Bearer extends StatusBearer>(
  { statuses }: Content,
  bearer: Bearer,
  passed: number,
  hurt: (bearer: Bearer, status: FightStatus, damage: number) => void,
): void {
  for (const status of bearer.statuses) {
    if (status.ticksLeft > passed) {
      status.ticksLeft -= passed;
      continue;
    }
    const { stepMs, stepDamage = 0, losesOneIn, freezesAt } = statuses.get(status.id).fight ?? {};
    if (stepMs === undefined) continue;
    status.ticksLeft -= passed;
    while (status.ticksLeft <= 0 && bearer.statuses.includes(status)) {
      status.ticksLeft += ticks(stepMs);
      if (stepDamage > 0) hurt(bearer, status, stepDamage * status.stacks);
      if (freezesAt && status.stacks >= freezesAt) loseStacks(bearer, status, status.stacks);
      else loseStacks(bearer, status, losesOneIn ? Math.ceil(status.stacks / losesOneIn) : 1);
    }
  }
}

/** All its statuses' together, whatever their stacks. */
export function multiplierOf({ statuses }: Content, bearer: StatusBearer, name: Multiplier): number {
  let multiplier = 1;
  for (const { id } of bearer.statuses) multiplier *= statuses.get(id).fight?.[name] ?? 1;
  return multiplier;
}

export function perStack({ statuses }: Content, status: FightStatus, name: 'echoBonus' | 'counterDamage'): number {
  return (statuses.get(status.id).fight?.[name] ?? 0) * status.stacks;
}

/** Whether its stacks are points of damage, rather than time. */
export function countsDamage({ stepDamage, echoBonus, counterDamage, dooms }: FightFace): boolean {
  return dooms || stepDamage + echoBonus + counterDamage > 0;
}

export function isFrozen({ statuses }: Content, monster: StatusBearer): boolean {
  for (const { id, stacks } of monster.statuses) {
    const freezesAt = statuses.get(id).fight?.freezesAt;
    if (freezesAt && stacks >= freezesAt) return true;
  }
  return false;
}

export function canHeal({ statuses }: Content, monster: StatusBearer): boolean {
  return !monster.statuses.some(({ id }) => statuses.get(id).fight?.stopsHealing);
}
