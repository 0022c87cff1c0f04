import { awakeningOf, type Content, maxLevelOf, type Pair, pairsOf } from '../../content/index.ts';
import type { Build } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import type { Tip } from '../parts/Tooltip.tsx';

export function otherHalf({ active, passive }: Pair, half: string): string {
  return half === active ? passive : active;
}

/** How near a build is to the pair's awakening, for one who holds or is offered this half. */
export function standingOf(content: Content, build: Build, pair: Pair, half: string) {
  const active = build.actives.find(({ id }) => id === pair.active);
  const hasPassive = build.passives.some(({ id }) => id === pair.passive);
  if (active?.awakened) return awakeningOf(content.actives.get(active.id), active) === pair.id ? 'awakened' : 'closed';
  if (hasPassive && active?.level === maxLevelOf(content, pair.active)) return 'ready';
  return (half === pair.active ? hasPassive : active) ? 'held' : 'missing';
}

const NEAREST_FIRST = ['awakened', 'ready', 'held', 'missing', 'plain'] as const;

/** The pairs of a card that are nearest to their awakening. An active that went the other way closes a pair. */
export function nearestPairs(content: Content, build: Build | undefined, half: string) {
  const all = pairsOf(content, half);
  return NEAREST_FIRST.map((standing) => ({
    standing,
    pairs: all.filter((pair) => (build ? standingOf(content, build, pair, half) : 'plain') === standing),
  })).find(({ pairs }) => pairs.length > 0);
}

export function pairTip({ t }: Language, content: Content, { id, active, passive }: Pair): Tip {
  const halves = { active: t(`card.${active}`), passive: t(`card.${passive}`) };
  return { title: t(`card.${id}`), text: t('pair.help', { ...halves, level: maxLevelOf(content, active) }) };
}
