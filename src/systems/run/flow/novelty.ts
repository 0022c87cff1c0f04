/** Each of the player's own descents is sure to show one thing that they have never been shown, while there is one. */
import type { Content } from '../../../content/index.ts';
import type { CommandOf } from '../../../entities/index.ts';
import { holds } from '../../conditions.ts';
import { countOf, lockedNow } from '../../home/record/index.ts';
import type { Seen } from '../../sim.ts';
import { techniquesIn } from '../growth/index.ts';

/** All that can be shown before the first boss, in any region. What chance would soonest show comes first, so the rest lasts. */
function showableEarly(content: Content, night: number): string[] {
  const { relics, events } = content;
  return [
    ...techniquesIn(content),
    ...relics.ids().filter((id) => relics.get(id).rarity !== 'boss'),
    ...events.ids().filter((id) => holds(events.get(id).when, { act: 1, night })),
  ];
}

/** A deed's prize comes before anything else. A shared run has what its link names, unless the content lacks it. */
export function noveltyFor(seen: Seen, { night = 1, isShared, novelty }: CommandOf<'startRun'>): string | undefined {
  const { content, world } = seen;
  const showable = showableEarly(content, night);
  if (isShared) return showable.find((id) => id === novelty);
  if (world.home.guest) return undefined;
  const passedOver = new Set([...lockedNow(seen), ...world.home.found]);
  const unseen = showable.filter((id) => !passedOver.has(id) && countOf(seen, 'shown', id) === 0);
  const prizes = content.deeds.all().map(({ opens }) => opens);
  return unseen.find((id) => prizes.includes(id)) ?? unseen[0];
}
