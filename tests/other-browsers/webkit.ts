import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { miniBrowserPath } from '../../tools/other-browsers.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const listeners = (port) => spawnSync('ss', ['-Hltnp', `sport = :${port}`], { encoding: 'utf8' }).stdout;

/** WebKit's driver on a virtual screen of its own. Without a window manager the window takes no size or focus. */
async function withDriver({ width, height }, work) {
  const port = await freePort();
  const script = `echo $$ $DISPLAY $XAUTHORITY; openbox & exec WebKitWebDriver --host=127.0.0.1 --port=${port}`;
  const screen = spawn('xvfb-run', ['-a', '-s', `-screen 0 ${width}x${height}x24`, 'sh', '-c', script], {
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(screen, 'exit');
  const [line] = await Promise.race([once(screen.stdout, 'data'), once(screen.stdout, 'end')]);
  if (!line) throw new Error('xvfb-run could not start a virtual screen.');
  const [pid, DISPLAY, XAUTHORITY] = String(line).trim().split(/\s/);
  try {
    // Another program may have taken the port meanwhile, and must be sent nothing.
    await expect.poll(() => listeners(port), 'WebKitWebDriver has its port').toContain(`pid=${pid},`);
    await work(`http://127.0.0.1:${port}`, { DISPLAY, XAUTHORITY });
  } finally {
    if (screen.exitCode === null) process.kill(Number(pid));
    await exited;
  }
}

async function send(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

/** WebKitGTK's MiniBrowser, over WebDriver. */
export const withWebKit = (viewport, work) =>
  withDriver(viewport, async (driver, display) => {
    const options = { binary: miniBrowserPath(), args: ['--automation'] };
    const { sessionId } = await send('POST', `${driver}/session`, {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    const session = `${driver}/session/${sessionId}`;
    const command = (name, body = {}) => send('POST', `${session}/${name}`, body);
    try {
      await command('window/maximize');
      await work({
        goto: (url) => command('url', { url }),
        reload: () => command('refresh'),
        evaluate: (script, argument) =>
          command('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument ?? null] }),
        clickAt(x, y) {
          const actions = [
            { type: 'pointerMove', duration: 0, x: Math.round(x), y: Math.round(y) },
            { type: 'pointerDown', button: 0 },
            { type: 'pointerUp', button: 0 },
          ];
          return command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
        },
        // The driver's own screenshot never returns.
        screenshot: (path) =>
          execFileSync('import', ['-window', 'root', path], { env: { ...process.env, ...display } }),
      });
    } finally {
      await send('DELETE', session);
    }
  });
