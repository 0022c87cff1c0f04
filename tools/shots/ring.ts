import type { Player } from '../../e2e/support/player.ts';

type Pose = (player: Player) => Promise<unknown>;

/** A press that takes no time, so that the moment after it can be pictured. */
export async function tap({ page }: Player, key: string): Promise<void> {
  await page.keyboard.down(key);
  await page.keyboard.up(key);
}

export async function playCard(player: Player, id: string): Promise<void> {
  await tap(player, `Digit${(await player.duel()).hand.findIndex((card) => card.id === id) + 1}`);
}

export async function aimAtLargestGroup(player: Player): Promise<void> {
  const { enemies } = await player.duel();
  const [largest] = enemies.toSorted((a, b) => b.standsFor.length - a.standsFor.length);
  for (const _ of enemies) if ((await player.duel()).targetId !== largest?.id) await tap(player, 'ArrowRight');
}

function ringing(...poses: Pose[]) {
  return {
    query: 'scenario=show-ring',
    async pose(player: Player) {
      await player.pass(400);
      for (const pose of poses) await pose(player);
    },
  };
}

const ring: Pose = (player) => tap(player, 'KeyF');

async function banishRats(player: Player): Promise<void> {
  await player.reachTurn();
  await player.pass(600);
  await player.look();
  await aimAtLargestGroup(player);
  for (const card of ['strike', 'spirit_lance']) await playCard(player, card);
  await player.pass(600);
}

async function endTurn(player: Player): Promise<void> {
  // The first press only warns that a card can still be played.
  for (const key of ['KeyE', 'KeyE']) await player.page.keyboard.press(key);
  await player.until(({ timeStopped }) => timeStopped);
}

/** The ring, a moment at a time. */
export const RING_SHOTS = {
  'ring-reach': ringing(),
  'ring-ripple': ringing(ring, (player) => player.pass(300)),
  'ring-doomed': ringing(ring, banishRats),
  'ring-wave': ringing(ring, banishRats, endTurn, (player) => player.pass(100)),
  'ring-waits': ringing(ring, banishRats, endTurn, (player) => player.pass(1600)),
};
