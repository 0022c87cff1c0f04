import { fetchArtAhead } from './platform/artAhead.ts';
import { installation, watchVersion } from './platform/offline/index.ts';
import { pickLanguage, savedLanguage, setPageLanguage } from './platform/pageLanguage.ts';
import { showFailure } from './ui/Failure.tsx';
import { showLoaded } from './ui/loading.ts';

/** This file stays small, so that the bar is moving while the rest arrives. */
function load(): void {
  // A host's policy may have kept boot.ts, which is inline, from doing this.
  setPageLanguage(pickLanguage(savedLanguage()));
  watchVersion();
  installation.listen();
  showLoaded('page');
  const code = Promise.all([
    import('phaser').then(() => showLoaded('engine')),
    import('./main.ts').then(() => showLoaded('code')),
  ]);
  void fetchArtAhead(code.catch(showFailure));
}

// In a browser that is too old, boot.ts has put its notice in the loading screen's place.
if (document.getElementById('loading')) load();
