import { expect, test } from 'vitest';
import { content } from '../../../../tools/testing/index.ts';
import { bodyAt, restedLegs } from '../../../entities/index.ts';
import { px, tileOf } from '../../../rules/units.ts';
import { joinRooms } from '../dungeon/index.ts';
import { Terrain } from '../terrain/index.ts';
import { JumpGraph } from './jumpGraph.ts';
import { tryMove } from './moves.ts';
import { repertoireOf } from './rehearsal.ts';

const repertoire = repertoireOf(content);
const outcome = (landing, x = 0, y = 0) =>
  landing && `${(x + landing.feet.x).toFixed(4)}, ${y + landing.feet.y} after ${landing.ticks}`;

// The rooms share their rehearsals, so most landings here were learnt in some other room.
test.each(content.rooms.ids())('in %s every rehearsed move ends as it does when played in full', (id) => {
  const terrain = new Terrain(joinRooms(content, 'crypt', [id]), [], []);
  const { spots } = new JumpGraph(repertoire, terrain, terrain.bounds);
  expect(spots.length).toBeGreaterThan(0);
  for (const rehearsal of repertoire.rehearsals) {
    const rehearsed = ({ x, y }) => outcome(rehearsal.tryFrom(terrain, tileOf(x), tileOf(y)), px(tileOf(x)), y);
    const played = (spot) =>
      outcome(tryMove(repertoire.rules, terrain, { body: bodyAt(spot), legs: restedLegs() }, rehearsal.move));
    expect(spots.map(rehearsed)).toEqual(spots.map(played));
  }
});

test('one who moves by other rules does not share the rehearsals', () => {
  const { rules, rehearsals } = repertoire;
  expect(repertoireOf(content, { ...rules }).rehearsals).toBe(rehearsals);
  expect(repertoireOf(content, { ...rules, runSpeed: rules.runSpeed + 1 }).rehearsals).not.toBe(rehearsals);
});
