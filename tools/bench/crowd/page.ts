/** Runs in the browser, built as the game is. */

import { type ContentFiles, parseContent } from '../../../src/content/index.ts';
import { KINDS } from '../../../src/systems/index.ts';
import { openArcade } from './arcade.ts';
import { checkStillFighting, openHall, openHeavyRoom, playSeconds, ROOMFUL } from './hall.ts';

/** So many monsters in the simulation, a roomful in the heaviest room, or Arcade Physics. */
export type Subject = number | 'heavy' | 'arcade';

declare global {
  interface Window {
    /** Gives the page its content, and with it `prepare`. */
    load(packs: ContentFiles[]): void;
    /** Sets up so many copies of a subject. What it returns plays each for so many seconds. */
    prepare(subject: Subject, copies: number): Promise<(seconds: number) => void>;
  }
}

const arcade = openArcade();

window.load = (packs) => {
  const content = parseContent(packs, KINDS);
  window.prepare = async (subject, copies) => {
    if (subject === 'arcade') {
      const play = await arcade;
      return (seconds) => play(seconds * copies);
    }
    const halls = Array.from({ length: copies }, () =>
      subject === 'heavy' ? openHeavyRoom(content) : openHall(content, subject),
    );
    return (seconds) => {
      for (const hall of halls) {
        playSeconds(hall, seconds);
        checkStillFighting(hall, subject === 'heavy' ? ROOMFUL : subject);
      }
    };
  };
};
