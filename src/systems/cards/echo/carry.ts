/** Statuses on their way into the bell's turn and out of it. */
import type { Content } from '../../../content/index.ts';
import type { Fighter, Monster, Statuses } from '../../../entities/index.ts';
import { minBy } from '../../../rules/geometry.ts';
import { addStacks, heldStatus, loseStacks, type StatusBearer, stacksOf } from '../../realtime/combat/index.ts';
import { actOf, type Play } from '../../sim.ts';
import { ownerOf } from '../core/index.ts';
import { mostStacks, rounded, stackScale } from './scale.ts';

/** The monsters for which one enemy stands, or the hero. */
type Bearers = readonly Monster[] | 'hero';
type Carried = Pick<Fighter, 'statuses' | 'givers'>;

function listOf({ run }: Play, bearers: Bearers): readonly StatusBearer[] {
  return bearers === 'hero' ? [run] : bearers;
}

function statusesOn({ statuses }: Content, side: 'hero' | 'monster'): string[] {
  return statuses.ids().filter((id) => statuses.get(id).fight?.on === side);
}

/** Of each status, the most that any of them has, in a duel's stacks. */
export function statusesIntoDuel(play: Play, bearers: Bearers): Carried {
  const { content } = play;
  const carried: Carried = { statuses: {}, givers: {} };
  for (const id of statusesOn(content, bearers === 'hero' ? 'hero' : 'monster')) {
    const held = minBy(
      listOf(play, bearers).flatMap((bearer) => heldStatus(bearer, id) ?? []),
      ({ stacks }) => -stacks,
    );
    if (!held) continue;
    const scale = stackScale(content, actOf(play).number, id);
    const givers: Record<string, number> = {};
    for (const { by, stacks } of held.givers) givers[by] = (givers[by] ?? 0) + stacks / scale;
    carried.statuses[id] = rounded(held.stacks / scale);
    if (held.givers.length > 0) carried.givers[id] = givers;
  }
  return carried;
}

/** What a fighter's statuses come to in real time. Those with no face there, for that side, are left behind. */
export function statusesAfterDuel(play: Play, statuses: Statuses, side: 'hero' | 'monster'): Statuses {
  const { content } = play;
  const act = actOf(play).number;
  const entries = statusesOn(content, side).flatMap((id) => {
    const stacks = statuses[id];
    return stacks ? [[id, Math.min(rounded(stacks * stackScale(content, act, id)), mostStacks(content, act, id))]] : [];
  });
  return Object.fromEntries(entries);
}

/** What has been gained is credited to the turn's chief giver, and is not the echo's. */
function setStacks(content: Content, bearer: StatusBearer, id: string, stacks: number, givers = {}): void {
  const held = heldStatus(bearer, id);
  const [chief = id] = minBy(Object.entries<number>(givers), ([, given]) => -given) ?? [];
  if (held && held.stacks > stacks) loseStacks(bearer, held, held.stacks - stacks);
  else
    addStacks(content, bearer, id, { by: ownerOf(content, chief), echo: false, stacks: stacks - stacksOf(bearer, id) });
}

/** Each of them is left with just what the fighter has. */
export function statusesOutOfDuel(play: Play, { statuses, givers }: Carried, bearers: Bearers): void {
  const side = bearers === 'hero' ? 'hero' : 'monster';
  const after = statusesAfterDuel(play, statuses, side);
  for (const id of statusesOn(play.content, side)) {
    for (const bearer of listOf(play, bearers)) setStacks(play.content, bearer, id, after[id] ?? 0, givers[id]);
  }
}
