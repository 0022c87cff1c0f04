import type { StoryScene } from '../../../content/index.ts';
import { countInto } from '../../home/record/index.ts';
import { emit, playOf, type Sim } from '../../sim.ts';
import { beginStory } from './begin.ts';

/** Gives a practice scene's profile a past. */
export function stageStory(sim: Sim, { known, rested, endings, hasOpening, isWon }: StoryScene): void {
  const { counts } = sim.world.home.record;
  for (const lord of [...known, ...rested]) countInto(counts, 'bossesMet', sim.content.rules.story.meetings, lord);
  for (const lord of rested) countInto(counts, 'lordsRested', 1, lord);
  for (const ending of endings) countInto(counts, 'endings', 1, ending);
  if (!hasOpening) countInto(counts, 'openings', 1);
  const play = playOf(sim);
  if (play?.run.kind !== 'descent') return;
  beginStory(play);
  const room = play.place.map.rooms.find(({ kind }) => kind === 'boss');
  if (!isWon || !room) return;
  Object.assign(play.place.roomStates[room.id] ?? {}, { status: 'secured' });
  emit(play, 'duelWon', { kind: 'boss', room: room.id, gold: 0, block: 0 });
}
