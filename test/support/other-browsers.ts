// Debian's Firefox and WebKit, which Playwright cannot drive, behind one small interface.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import puppeteer from 'puppeteer-core';
import killTree from 'tree-kill';
import { vi } from 'vitest';
import { optionalProgram } from './programs.ts';

const firefoxPath = optionalProgram('firefox-esr', 'firefox-esr');
const webKitPath = optionalProgram('xvfb-run', 'xvfb') && optionalProgram('WebKitWebDriver', 'webkit2gtk-driver');

async function launchFirefox() {
  const defaultViewport = { width: 1000, height: 800 };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath, defaultViewport });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function launchWebKit() {
  const port = await freePort();
  const flags = ['--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  const driver = spawn('xvfb-run', [...flags, webKitPath, `--port=${port}`], { stdio: 'ignore' });
  // With its children, the X server and the browser.
  const stop = () => promisify(killTree)(driver.pid);
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => send('GET', '/status'), { timeout: 20_000, interval: 100 });
    // With no capabilities, the driver starts its own MiniBrowser.
    const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    return {
      open: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (script) => send('POST', `${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** How to launch each one that is installed. */
export const OTHER_BROWSERS = { Firefox: firefoxPath && launchFirefox, WebKit: webKitPath && launchWebKit };
