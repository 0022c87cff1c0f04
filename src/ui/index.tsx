import './styles/base.css';
import './styles/parts.css';
import './styles/comfort.css';
import './styles/forcedColors.css';
import { render } from 'preact';
import { onPicturesCome } from '../platform/artFiles.ts';
import { App } from './App.tsx';
import { Boundary } from './Boundary.tsx';
import { type Services, type Ui, UiContext } from './context.ts';
import { FocusManager } from './focus/manager.ts';
import { loadOtherFonts } from './fonts.ts';
import { mendPictures } from './mendPictures.ts';
import { allowPageTranslation } from './pageTranslation.ts';
import { markScrollingBoxes } from './parts/scrollSigns.ts';

export { showFailure } from './Failure.tsx';
export { loadFonts } from './fonts.ts';
export { liftLoading, showLoaded } from './loading.ts';
export { watchForStalls } from './stalls/watchForStalls.ts';
export { showWait } from './Waiting.tsx';

export function mountUi(parent: HTMLElement, services: Services): void {
  const ui: Ui = {
    ...services,
    t: services.language.t,
    has: services.language.has,
    focus: new FocusManager(services.game, services.controls),
  };
  // A new value renders every part again, and each keeps its state.
  const show = (): void =>
    render(
      <UiContext.Provider value={{ ...ui }}>
        <Boundary onError={services.halt}>
          <App />
        </Boundary>
      </UiContext.Provider>,
      parent,
    );
  mendPictures(parent);
  markScrollingBoxes(parent);
  allowPageTranslation(document.body);
  show();
  loadOtherFonts(services.language);
  services.language.onSwitch(show);
  onPicturesCome(show);
}
