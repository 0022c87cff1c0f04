import { expect, test } from 'vitest';
import { echoSchema } from '../../../entities/index.ts';
import { firstEcho } from './firstEcho.ts';

test('a run from before the echo has one Strike, at full strength', () => {
  const world = { run: {} };
  firstEcho(world);
  expect(echoSchema.parse(world.run.echo)).toMatchObject({
    cards: [{ id: 'strike', level: 1 }],
    ageTicks: 0,
    round: 0,
  });
});

test('a world with no run is left as it is', () => {
  const world = { run: null };
  firstEcho(world);
  expect(world).toEqual({ run: null });
});
