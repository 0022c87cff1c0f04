/** Runs in the browser, built as the game is. */

import served from 'virtual:content';
import { fetchContent } from '../../../src/platform/content.ts';
import { KINDS } from '../../../src/systems/index.ts';
import { openArcade } from './arcade.ts';
import { checkStillFighting, openHall, playSeconds } from './hall.ts';

/** So many monsters in the simulation, or Arcade Physics. */
export type Subject = number | 'arcade';

declare global {
  interface Window {
    /** Sets up so many copies of a subject. What it returns plays each for so many seconds. */
    prepare(subject: Subject, copies: number): Promise<(seconds: number) => void>;
  }
}

const content = await fetchContent(served, KINDS, { scenarios: true });
const arcade = openArcade();

window.prepare = async (subject, copies) => {
  if (subject === 'arcade') {
    const play = await arcade;
    return (seconds) => play(seconds * copies);
  }
  const halls = Array.from({ length: copies }, () => openHall(content, subject));
  return (seconds) => {
    for (const hall of halls) {
      playSeconds(hall, seconds);
      checkStillFighting(hall, subject);
    }
  };
};
