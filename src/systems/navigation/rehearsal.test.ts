import { expect, test } from 'vitest';
import { content } from '../../../tools/testing/index.ts';
import { bodyAt, restedLegs } from '../../entities/index.ts';
import { joinRooms } from '../map/index.ts';
import { Terrain } from '../terrain/index.ts';
import { JumpGraph } from './jumpGraph.ts';
import { MOVES, tryMove } from './moves.ts';
import { Rehearsal } from './rehearsal.ts';

const rules = content.rules.movement;
const outcome = (landing) => landing && `${landing.feet.x.toFixed(4)}, ${landing.feet.y} after ${landing.ticks}`;

test.each(content.rooms.ids())('in %s every rehearsed move ends as it does when played in full', (id) => {
  const terrain = new Terrain(joinRooms(content, 'crypt', [id]));
  const { spots } = new JumpGraph(rules, terrain, terrain.bounds);
  expect(spots.length).toBeGreaterThan(0);
  for (const move of MOVES) {
    const rehearsal = new Rehearsal(rules, move);
    expect(spots.map((spot) => outcome(rehearsal.tryFrom(terrain, spot)))).toEqual(
      spots.map((spot) => outcome(tryMove(rules, terrain, { body: bodyAt(spot), legs: restedLegs() }, move))),
    );
  }
});
