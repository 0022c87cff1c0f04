import { spawnSync } from 'node:child_process';
import { findChromium } from '../tools/browser.ts';

if (findChromium() === undefined) {
  console.error('This system has no Chromium. Installing one for the browser tests…');
  process.exitCode = spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit' }).status ?? 1;
}
