import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from '@playwright/test';
import type { Point } from '../../../src/rules/geometry.ts';
import { type Driver, WINDOW } from './driver.ts';

const KEYS = { d: 'd', Escape: '\uE00C' };
/** MiniBrowser's toolbar, about. */
const TOOLBAR_PX = 40;

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function send(url: string, method: string, body?: object) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

function moveTo({ x, y }: Point) {
  return { type: 'pointerMove', x: Math.round(x), y: Math.round(y) };
}

/** WebKitGTK's MiniBrowser, through WebDriver. It has no headless mode, so it is given a screen and a bus of its own. */
export async function startWebKit(driverPath: string): Promise<Driver> {
  const port = await freePort();
  const command = ['-a', 'dbus-run-session', driverPath, `--port=${port}`];
  const group = spawn('xvfb-run', command, { detached: true, stdio: 'ignore' });
  await once(group, 'spawn');
  function stop(): void {
    process.off('exit', stop);
    if (group.pid && group.exitCode === null) process.kill(-group.pid);
  }
  process.on('exit', stop);

  const server = `http://127.0.0.1:${port}`;
  await expect(() => send(`${server}/status`, 'GET')).toPass({ intervals: [100], timeout: 60_000 });
  const { sessionId } = await send(`${server}/session`, 'POST', { capabilities: {} });
  const session = `${server}/session/${sessionId}`;
  const post = (path: string, body: object) => send(`${session}/${path}`, 'POST', body);
  const act = (type: string, actions: object[]) => post('actions', { actions: [{ type, id: type, actions }] });
  await post('window/rect', { ...WINDOW, height: WINDOW.height + TOOLBAR_PX });
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh', {}),
    evaluate: (script, given) => post('execute/sync', { script: `return (${script})(arguments[0])`, args: [given] }),
    key: (action, key) => act('key', [{ type: action === 'down' ? 'keyDown' : 'keyUp', value: KEYS[key] }]),
    drag: (from, ...through) =>
      act('pointer', [
        moveTo(from),
        { type: 'pointerDown', button: 0 },
        ...through.map(moveTo),
        { type: 'pointerUp', button: 0 },
      ]),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`, 'GET'), 'base64'),
    close: () => send(session, 'DELETE').finally(stop),
  };
}
