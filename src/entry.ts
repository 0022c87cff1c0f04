import { showFailure } from './ui/Failure.tsx';
import { showLoaded } from './ui/loading.ts';

// This file stays small, so that the bar is moving while the rest arrives.
Promise.all([
  import('phaser').then(() => showLoaded('engine')),
  import('./main.ts').then(() => showLoaded('code')),
]).catch(showFailure);
