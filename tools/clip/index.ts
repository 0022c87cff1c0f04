import { writeFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { Player } from '../../e2e/support/player.ts';
import { launchOptions } from '../browser.ts';
import { encodeLoop } from './encode.ts';
import { film, settle } from './film.ts';
import { SCENE } from './scene.ts';

const CLIP = { path: 'docs/clip.webp', size: { w: 800, h: 450 }, frameMs: 50, mostBytes: 4_500_000 };

async function record(): Promise<Buffer[]> {
  const server = await preview({ logLevel: 'error', preview: { port: Number(process.env.CLIP_PORT ?? 5183) } });
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({
      viewport: { width: CLIP.size.w, height: CLIP.size.h },
      baseURL: server.resolvedUrls?.local[0],
      serviceWorkers: 'block',
    });
    const player = await Player.at(page);
    const frames: Buffer[] = [];
    await player.open(SCENE.query, 'high');
    await settle(page);
    await SCENE.play(player, async (ms) => {
      frames.push(...(await film(page, ms / CLIP.frameMs, CLIP.frameMs)));
    });
    if (player.complaints.length > 0) throw new Error(player.complaints.join('\n'));
    return frames;
  } finally {
    await browser.close();
    await server.close();
  }
}

const frames = await record();
const loop = await encodeLoop(frames, CLIP.size, CLIP.frameMs, CLIP.mostBytes);
await writeFile(CLIP.path, loop);
console.log(`${CLIP.path}: ${frames.length} frames, ${(loop.length / 1e6).toFixed(2)} MB`);
