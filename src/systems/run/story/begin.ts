import { type Content, closedRegions } from '../../../content/index.ts';
import { countsForProfile } from '../../home/record/index.ts';
import { emit, type Play } from '../../sim.ts';
import { hasHadOpening, lordsWho } from './profile.ts';

/** For a route that is shared, since only the story opens those regions. */
export function withoutClosedRegions(content: Pick<Content, 'acts'>, route: readonly string[]): string[] {
  const closed = closedRegions(content);
  return route.filter((region) => !closed.includes(region));
}

export function openClosedActs({ content, run }: Play): void {
  run.route.push(...closedRegions(content).filter((region) => !run.route.includes(region)));
}

/** As a descent begins. One that does not count for the profile has no story. */
export function beginStory(play: Play): void {
  if (!countsForProfile(play.world)) return;
  const restsLeft = Math.max(0, play.content.rules.story.restsToOpen - lordsWho(play, 'rested').length);
  const hasOpening = !hasHadOpening(play);
  play.run.story = { hasOpening, known: lordsWho(play, 'known'), restsLeft, fight: null, scene: null };
  if (restsLeft === 0) openClosedActs(play);
  if (hasOpening) emit(play, 'openingBegan', {});
}
