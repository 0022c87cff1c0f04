import type { StoryScene } from '../../../content/index.ts';
import { countInto } from '../../home/record/index.ts';
import { emit, type Play } from '../../sim.ts';
import { beginStory } from './begin.ts';

/** Gives a practice scene's profile a past. */
export function stageStory(play: Play, { known, rested, endings, hasOpening, isWon }: StoryScene): void {
  const { counts } = play.world.home.record;
  for (const lord of [...known, ...rested]) countInto(counts, 'bossesMet', play.content.rules.story.meetings, lord);
  for (const lord of rested) countInto(counts, 'lordsRested', 1, lord);
  for (const ending of endings) countInto(counts, 'endings', 1, ending);
  if (!hasOpening) countInto(counts, 'openings', 1);
  beginStory(play);
  const room = play.place.map.rooms.find(({ kind }) => kind === 'boss');
  if (!isWon || !room) return;
  Object.assign(play.place.roomStates[room.id] ?? {}, { status: 'secured' });
  emit(play, 'duelWon', { kind: 'boss', room: room.id, gold: 0, block: 0 });
}
