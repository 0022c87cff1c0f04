import type { Content } from '../content/index.ts';
import type { Command } from '../entities/index.ts';
import { faceOf } from '../systems/queries/index.ts';
import { bestOf } from './picks.ts';
import type { View } from './view.ts';
import { Appraiser } from './worth.ts';

/** With this much of its hearts left, real time is no worry. */
const SAFE_SHARE = 0.75;

/** Of two awakenings, the one with the lesser duel face is the better in real time. It takes the one for the mode that presses. */
export function answerAwakening(content: Content, view: View): Command {
  const choices = view.awakeningChoices();
  if (choices.length === 0) return { type: 'dismissAwakening' };
  const appraiser = new Appraiser(content, view.resources());
  const lean = view.quarters >= view.maxQuarters * SAFE_SHARE ? 1 : -1;
  const { index } = bestOf(choices, (id) => lean * appraiser.newCard(faceOf({ content }, { id, level: 1 })));
  return { type: 'chooseAwakening', index };
}
