import { actAfter } from '../../../content/index.ts';
import type { CommandOf, Refusal } from '../../../entities/index.ts';
import { countsForProfile } from '../../home/record/index.ts';
import { actOf, emit, type Play } from '../../sim.ts';

/** Each time that the last boss of all is beaten, so every ending stays within reach. */
export function callVerdict(play: Play): void {
  const { content, run } = play;
  const act = actOf(play);
  if (run.story && act.closed && !actAfter(content, act, run.route)) run.story.scene = { kind: 'verdict' };
}

export function chooseEnding(play: Play, { ending }: CommandOf<'chooseEnding'>): Refusal | null {
  const { story } = play.run;
  if (story?.scene?.kind !== 'verdict') return 'notNow';
  if (!play.content.rules.story.endings.includes(ending)) return 'noSuchChoice';
  story.scene = { kind: 'ending', ending };
  if (countsForProfile(play.world)) emit(play, 'endingReached', { ending });
  return null;
}
