import { expect, test, vi } from 'vitest';
import { DEFAULT_BINDINGS } from './bindings.ts';
import { PAD } from './codes.ts';
import { InputFunnel } from './funnel.ts';
import { Pads } from './pads.ts';

function padAt(axes: number[], down: string[] = [], index = 0) {
  const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(`Pad${button}`) }));
  return { index, id: 'pad', mapping: 'standard' as const, axes, buttons };
}

function setUp() {
  const told = { move: 0, jump: false, drop: false };
  const presses = [];
  const send = (command) => Object.assign(told, { [command.type]: command.direction ?? command.held });
  const onLost = vi.fn();
  const input = new InputFunnel({ canSteer: () => true, send });
  const pads = new Pads(input, { bindings: () => DEFAULT_BINDINGS, onPress: (press) => presses.push(press), onLost });
  pads.poll([padAt([0, 0])], 0);
  return { pads, told, presses, onLost };
}

test.each([
  ['a worn stick', [0.2, -0.1], 0, false],
  ['a light push', [-0.42, 0], -0.5, false],
  ['a thumb that sags while running', [0.7, 0.7], 1, false],
  ['a push down', [0.3, 0.9], 0, true],
])('%s', (_, axes, move, drop) => {
  const { pads, told } = setUp();
  pads.poll([padAt(axes)], 0);
  expect(told).toMatchObject({ move, drop });
});

test('a pad that goes with everything held ends neutral, and is missed once', () => {
  const { pads, told, onLost } = setUp();
  pads.poll([padAt([1, 0], [PAD.south, PAD.down, PAD.right])], 0);
  expect(told).toEqual({ move: 1, jump: true, drop: true });
  for (const now of [16, 32]) pads.poll([], now);
  expect(told).toEqual({ move: 0, jump: false, drop: false });
  expect(onLost).toHaveBeenCalledOnce();
});

test('an idle second pad neither stops the first nor is missed', () => {
  const { pads, told, onLost } = setUp();
  pads.poll([padAt([1, 0]), padAt([0, 0], [], 1)], 0);
  pads.poll([padAt([1, 0])], 16);
  expect(told.move).toBe(1);
  expect(onLost).not.toHaveBeenCalled();
});

test('a wavering push is one press, which repeats after a while', () => {
  const { pads, presses } = setUp();
  for (const [now, x, y] of [
    [0, 0.7, 0.1],
    [100, 0.5, 0.1],
    [200, 0.65, 0.7],
    [400, 0.7, 0],
  ])
    pads.poll([padAt([x, y])], now);
  expect(presses).toEqual([false, true].map((repeat) => ({ code: 'PadStickRight', repeat })));
});

/** Plugs in a second device, and returns the way to report its next state and see how the hero runs. */
function plugIn(mapping: '' | 'standard') {
  const { pads, told, presses } = setUp();
  let now = 0;
  function runsAt(x: number, down: string[] = [], afterMs = 16) {
    now += afterMs;
    pads.poll([{ ...padAt([x, 0], down, 1), mapping }], now);
    return told.move;
  }
  return { pads, runsAt, presses };
}

test.each(['', 'standard'] as const)('a pedal that rests at one end never steers, mapped as "%s"', (mapping) => {
  const { runsAt, presses } = plugIn(mapping);
  const trodden = [-1, -1, -0.5, 0, 0.6, 1, 0.1, -1].map((x) => runsAt(x, [], 100));
  expect([...trodden, runsAt(-1, [], 5000)].filter((move) => move !== 0)).toEqual([]);
  expect(presses).toEqual([]);
});

test('a stick that was held as its pad woke steers once it has been let go', () => {
  const { runsAt } = plugIn('standard');
  expect([runsAt(1), runsAt(0), runsAt(0, [], 300), runsAt(1)]).toEqual([0, 0, 0, 1]);
});

test('an unknown device steers only after one of its buttons, and until the player turns to another', () => {
  const { pads, runsAt } = plugIn('');
  expect([runsAt(0), runsAt(-1), runsAt(0, [PAD.north]), runsAt(-1)]).toEqual([0, 0, 0, -1]);
  pads.recalibrate();
  expect([runsAt(-1), runsAt(-1, [PAD.north], 1000)]).toEqual([0, 0]);
});

test('an unknown device’s button that is down from the first does nothing until it is pressed anew', () => {
  const { runsAt } = plugIn('');
  expect([runsAt(0, [PAD.left]), runsAt(0, [PAD.left]), runsAt(0), runsAt(0, [PAD.left])]).toEqual([0, 0, 0, -1]);
});
