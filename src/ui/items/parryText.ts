import type { Language } from '../../platform/language.ts';
import { nightOdds, type Seen } from '../../systems/queries/index.ts';

/** What so much more Guard, or less, is worth on this run's Night, or else on the latest that is open. */
export function parryText({ t }: Language, seen: Seen, moreGuard: number): string {
  const night = seen.world.run?.night ?? seen.world.home.nightsOpen;
  const [before, after] = [nightOdds(seen, night), nightOdds(seen, night, moreGuard)];
  const { within, most } = seen.content.rules.monsters.aimFollowsGuard;
  const isFollowed = after.leastAim - before.leastAim === moreGuard && after.parried === before.parried;
  return isFollowed
    ? t('gear.parry.followed', { night, share: before.parried, guard: within + most })
    : t('gear.parry.changes', { night, before: before.parried, after: after.parried });
}
