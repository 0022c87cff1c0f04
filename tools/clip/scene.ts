import type { Player } from '../../e2e/support/player.ts';
import { aimAtLargestGroup, playCard, tap } from '../shots/ring.ts';

/** Records this much game time. */
type Roll = (ms: number) => Promise<void>;

const STEP_MS = 50;
/** A jump that has not filled the bell by then never will. */
const LONGEST_DODGE_MS = 1200;

async function dodge(player: Player, roll: Roll): Promise<void> {
  await player.page.keyboard.down('Space');
  for (let ms = 0; (await player.state()).bell < 1; ms += STEP_MS) {
    if (ms > LONGEST_DODGE_MS) throw new Error('The jump dodged nothing. Mend data/scenarios/clip-bell.json.');
    await roll(STEP_MS);
  }
  await player.page.keyboard.up('Space');
}

/** What the README's animation shows: a dodge fills the bell, one turn banishes seven rats, and then it echoes. */
export const SCENE = {
  query: 'scenario=clip-bell',
  async play(player: Player, roll: Roll): Promise<void> {
    await player.pass(200);
    await roll(550);
    await dodge(player, roll);
    await roll(300);
    await tap(player, 'KeyF');
    await roll(1150);
    await aimAtLargestGroup(player);
    for (const card of ['wildfire', 'strike', 'spirit_lance']) {
      await playCard(player, card);
      await roll(450);
    }
    await roll(150);
    await tap(player, 'KeyE');
    await roll(1600);
    await player.run(-1);
    await roll(500);
    await player.run(0);
    await roll(1200);
  },
};
