import { type Content, maxLevelOf } from '../../content/index.ts';
import type { Build } from '../../entities/index.ts';
import type { Language } from '../../platform/language.ts';
import type { Tip } from '../parts/Tooltip.tsx';

/** An active and a passive, and the awakening (`id`) that they make. */
export interface Pair {
  id: string;
  active: string;
  passive: string;
}

export function pairOf({ awakenings }: Content, half: string): Pair | undefined {
  return awakenings.all().find(({ active, passive }) => half === active || half === passive);
}

export function otherHalf({ active, passive }: Pair, half: string): string {
  return half === active ? passive : active;
}

/** How near a build is to the pair's awakening, for one who holds or is offered this half. */
export function standingOf(content: Content, build: Build, pair: Pair, half: string) {
  const active = build.actives.find(({ id }) => id === pair.active);
  const hasPassive = build.passives.some(({ id }) => id === pair.passive);
  if (active?.awakened) return 'awakened';
  if (hasPassive && active?.level === maxLevelOf(content, pair.active)) return 'ready';
  return (half === pair.active ? hasPassive : active) ? 'held' : 'missing';
}

export function pairTip({ t }: Language, content: Content, { id, active, passive }: Pair): Tip {
  const halves = { active: t(`card.${active}`), passive: t(`card.${passive}`) };
  return { title: t(`card.${id}`), text: t('pair.help', { ...halves, level: maxLevelOf(content, active) }) };
}
