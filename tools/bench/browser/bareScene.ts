import type { Page } from '@playwright/test';
import type * as Engine from 'phaser';
import { PHASER_FILE } from './site.ts';

export type Renderer = 'WEBGL' | 'CANVAS';

async function startBareScene({
  url,
  count,
  renderer,
}: {
  url: string;
  count: number;
  renderer: Renderer;
}): Promise<void> {
  const Phaser: typeof Engine = await import(url);
  const [width, height] = [innerWidth, innerHeight];
  const sprites: Engine.GameObjects.Image[] = [];
  await new Promise<void>((created) => {
    new Phaser.Game({
      type: Phaser[renderer],
      width,
      height,
      banner: false,
      audio: { noAudio: true },
      render: { antialiasGL: false },
      scene: {
        create(this: Engine.Scene) {
          for (let index = 0; index < count; index++) sprites.push(this.add.image(index, index % height, '__WHITE'));
          created();
        },
        update() {
          for (const sprite of sprites) sprite.setPosition((sprite.x + 1.5) % width, (sprite.y + 0.5) % height);
        },
      },
    });
  });
}

/** The least that Phaser can do with so many sprites: one texture, no tint or turn, and a step sideways each frame. */
export async function openBareScene(page: Page, count: number, renderer: Renderer = 'WEBGL'): Promise<void> {
  await page.route('**/bare.html', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.route('**/phaser.js', (route) => route.fulfill({ path: PHASER_FILE }));
  await page.goto('bare.html');
  await page.evaluate(startBareScene, { url: new URL('phaser.js', page.url()).href, count, renderer });
}
