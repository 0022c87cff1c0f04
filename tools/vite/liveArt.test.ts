import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../data/scratch.ts';
import { liveArt } from './liveArt.ts';

test('a saved drawing is baked and the page reloads; a bad one covers the page until it is mended', async () => {
  const root = scratchFolder();
  const bake = vi.fn().mockRejectedValueOnce(Object.assign(new Error(), { stderr: 'icons/coin.svg: no viewBox\n' }));
  const server = await createServer({
    configFile: false,
    root,
    logLevel: 'silent',
    plugins: [liveArt(bake)],
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(() => server.close());
  const sent = vi.spyOn(server.environments.client.hot, 'send');
  const save = (file) => server.watcher.emit('all', 'change', join(root, 'public/assets', file));

  for (const file of ['baked/art.json', 'art/icons/coin.svg', 'art/icons/book.svg']) save(file);
  await expect.poll(() => sent.mock.calls).toMatchObject([[{ err: { message: 'icons/coin.svg: no viewBox' } }]]);
  save('art/icons/coin.svg');
  await expect.poll(() => sent.mock.lastCall).toEqual([{ type: 'full-reload' }]);
  expect(bake).toHaveBeenCalledTimes(2);
});
