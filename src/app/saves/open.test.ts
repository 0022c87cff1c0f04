import { beforeEach, expect, test } from 'vitest';
import { emptyStorage, storedIn } from '../../../tools/testing/storage.ts';
import { Visit } from '../../../tools/testing/visit.ts';

beforeEach(() => {
  emptyStorage();
});

const GUEST = { seed: 'guest', play: true };

test('each new player has a village and dice of their own', async () => {
  const { home } = (await Visit.open()).game.world;
  emptyStorage();
  expect(home.guest).toBe(false);
  expect((await Visit.open()).game.world.home.rng).not.toEqual(home.rng);
});

test.each([
  ['title', [], 'title'],
  ['village', [{ type: 'enterVillage' }], 'play'],
])('a player who left from the %s comes back to it, not paused', async (_, commands, screen) => {
  const visit = await Visit.open();
  for (const command of commands) visit.game.send(command);
  await visit.play(200);
  const hash = visit.leave();
  const next = await Visit.open();
  expect([next.hash, next.game.screen, next.game.paused]).toEqual([hash, screen, false]);
});

test("a guest's run resumes, and leaves the player's alone", async () => {
  const player = (await Visit.inRun()).leave();
  const guest = (await Visit.inRun(GUEST)).leave();
  expect((await Visit.open(GUEST)).hash).toBe(guest);
  expect((await Visit.open()).hash).toBe(player);
});

test('a guest is asked before another link takes an unfinished run’s place, and starts afresh after the run is over', async () => {
  const fresh = (await Visit.open(GUEST)).hash;
  const hash = (await Visit.inRun(GUEST)).leave();
  const other = { ...GUEST, seed: 'other' };
  expect(await Visit.open(other)).toMatchObject({ hash, otherGuestLink: 'guest' });
  expect(await Visit.open(GUEST)).toMatchObject({ hash, otherGuestLink: null });
  expect(await Visit.open({ ...other, discardsGuestRun: true })).toMatchObject({ hash: fresh, otherGuestLink: null });

  const ended = await Visit.inRun(other);
  ended.game.send({ type: 'giveUp' });
  ended.leave();
  expect((await Visit.open(GUEST)).hash).toBe(fresh);
});

test('a scenario opens no slot', async () => {
  await Visit.open();
  const before = await storedIn('latest');
  expect((await Visit.inRun({ scenario: 'duel' })).file).toBeNull();
  expect(await storedIn('latest')).toEqual(before);
});
