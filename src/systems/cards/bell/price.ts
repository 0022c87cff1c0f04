/** The Spirit that rings cost in a room, part of which comes back as the room is won. */
import type { EventOf } from '../../../entities/index.ts';
import { healSpirit, statsNow } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';

function spend({ run }: Play, spirit: number): void {
  if (run.duel?.kind === 'bell') run.bell.spiritSpent += spirit;
}

export function noteSpiritLost(play: Play, { damage }: EventOf<'spiritHurt'>): void {
  spend(play, damage);
}

export function noteSpiritPaid(play: Play, { spirit }: EventOf<'lifePaid'>): void {
  spend(play, spirit);
}

export function clearSpiritSpent({ run }: Play): void {
  run.bell.spiritSpent = 0;
}

/** As a room is secured, or a boss's body broken. */
export function refundSpirit(play: Play): void {
  const most = Math.floor(statsNow(play).maxSpirit * play.content.rules.bell.refundShare);
  healSpirit(play, Math.min(most, play.run.bell.spiritSpent));
  clearSpiritSpent(play);
}
