import { tellPadPress } from '../../platform/gestures.ts';
import {
  connectedPads,
  type InputFunnel,
  listenToKeyboard,
  Pads,
  watchDevices,
  watchKeyLayout,
} from '../../platform/input/index.ts';
import type { Game } from '../game.ts';
import type { Controls } from '../settings/controls.ts';

/** Returns the way to read the pads, which is done before a frame's ticks so that a press is not a frame late. */
export function connectDevices(game: Game, input: InputFunnel, controls: Controls): (now: number) => void {
  const bindings = () => controls.bindings;
  const pads = new Pads(input, {
    bindings,
    onPress(press, padId) {
      if (!press.repeat) tellPadPress();
      controls.pressPad(press, padId);
    },
    onLost: () => controls.device === 'pad' && game.setPaused(true),
  });
  function markDevice(): void {
    document.documentElement.dataset.device = controls.device;
  }
  markDevice();
  controls.changes.listen(markDevice);
  watchDevices((device) => {
    controls.use(device);
    pads.recalibrate();
  });
  watchKeyLayout((layout) => controls.setLayout(layout));
  listenToKeyboard(input, bindings);
  return (now) => pads.poll(controls.readsPads ? connectedPads() : [], now);
}
