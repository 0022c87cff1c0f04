import { actNumbered, nth, type Side } from '../../src/content/index.ts';
import type { Door } from '../../src/entities/index.ts';
import { centreOf, type Point } from '../../src/rules/geometry.ts';
import { px } from '../../src/rules/units.ts';
import { addHero, createSim } from '../../src/systems/index.ts';
import { assemble } from '../../src/systems/place/dungeon/assemble.ts';
import { settle } from '../../src/systems/reactions.ts';
import { beginRun } from '../../src/systems/run/flow/start.ts';
import { tuned } from './content.ts';
import { TestGame } from './testGame.ts';

const AROUND: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 2, y: 1 },
  { x: 1, y: 0 },
  { x: 1, y: 2 },
];
const WAY_IN = { left: 'right', right: 'left', top: 'down', bottom: 'jump' } as const;

function justOutside({ side, rect }: Door): Point {
  const { x } = centreOf(rect);
  if (side === 'top') return { x, y: rect.y };
  if (side === 'bottom') return { x, y: rect.y + px(2) };
  return { x: x + px(side === 'left' ? -2 : 2), y: rect.y + rect.h };
}

/** A map whose room 0 is that template with all four doors open, and the hero just outside one of them. */
export function atDoor(
  template: string,
  side: Side,
  { mirrored = false, lineup = ['slime'], tuning = {} } = {},
): TestGame {
  const content = tuned(tuning);
  const hall = content.rooms.get('practice-hall');
  const map = assemble(content, actNumbered(content, 1).regions[0], [
    { cell: { x: 1, y: 1 }, template: content.rooms.get(template), mirrored, links: AROUND.map((_, to) => to + 1) },
    ...AROUND.map((cell) => ({ cell, template: hall, mirrored: false, links: [0] })),
  ]);
  const [feet] = nth(map.rooms, 1)
    .doors.filter((door) => door.side === side)
    .map(justOutside);
  const sim = createSim(content);
  beginRun(sim, addHero(sim), { seed: template, night: 1, map, feet, lineup });
  return new TestGame(sim, settle(sim));
}

/** Holds the key that leads in through that door, until the room is set off. */
export function stepIn(game: TestGame, side: Side): void {
  game.press(WAY_IN[side]);
  game.until(() => game.place.roomStates[0]?.status !== 'waiting');
  game.release(WAY_IN[side]);
}
