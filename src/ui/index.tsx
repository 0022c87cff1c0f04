import './styles/base.css';
import { render } from 'preact';
import { Channel } from '../app/channel.ts';
import { watchForTouch } from '../platform/input/index.ts';
import { type Services, type Ui, UiContext } from './context.ts';
import { FocusManager } from './focus/manager.ts';

export { showFailure } from './Failure.tsx';
export { loadFonts } from './fonts.ts';

export function mountUi(parent: HTMLElement, services: Services): void {
  const ui: Ui = {
    ...services,
    t: services.language.t,
    focus: new FocusManager(() => services.game.setPaused(true)),
    tooltips: new Channel(),
    isTouch: watchForTouch(),
  };
  render(<UiContext.Provider value={ui}></UiContext.Provider>, parent);
}
