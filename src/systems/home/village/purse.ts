import type { EventOf } from '../../../entities/index.ts';
import { emit, type Play } from '../../sim.ts';
import { countsForProfile } from '../record/index.ts';

/** A first death banks next to nothing, and should still buy a piece of named gear. */
export function leavePurse(play: Play, { outcome }: EventOf<'runEnded'>): void {
  const { content, world } = play;
  const credits = content.village.firstDeathPurse - world.home.bank;
  if (outcome !== 'died' || credits <= 0 || !countsForProfile(world) || world.home.record.counts.deaths !== 1) return;
  world.home.bank += credits;
  emit(play, 'purseLeft', { credits });
}
