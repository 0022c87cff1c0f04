import { installation, watchVersion } from './platform/offline/index.ts';
import { pickLanguage, savedLanguage, setPageLanguage } from './platform/pageLanguage.ts';
import { showFailure } from './ui/Failure.tsx';
import { showLoaded } from './ui/loading.ts';

setPageLanguage(pickLanguage(savedLanguage()));
watchVersion();
installation.listen();

// This file stays small, so that the bar is moving while the rest arrives.
Promise.all([
  import('phaser').then(() => showLoaded('engine')),
  import('./main.ts').then(() => showLoaded('code')),
]).catch(showFailure);
