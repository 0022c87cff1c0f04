import type { EventOf } from '../../../entities/index.ts';
import { announcePerk, perkOf } from '../../home/hero/index.ts';
import type { Play } from '../../sim.ts';
import { echoDodge } from '../echo/index.ts';
import { answerWithTriggers } from '../effects/index.ts';
import { chargeByDodge } from './charge.ts';

/** The bell, the echo and the triggers all answer the dodge again. */
export function countExtraDodges(play: Play, dodge: EventOf<'attackDodged'>): void {
  for (let extra = perkOf(play, 'extraDodges'); extra > 0; extra--) {
    chargeByDodge(play, dodge);
    echoDodge(play);
    answerWithTriggers(play, dodge);
  }
  if (dodge.counts) announcePerk(play, 'extraDodges');
}
