// The link page in Chromium, as a person and as a browser agent use it.
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENCE_MS } from './code-server.js';
import { CACHE, findChromium } from './programs.js';

/** It can reach this machine alone. */
export const launchBrowser = ({ webMcp }) =>
  chromium.launch({
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', ...(webMcp ? ['--enable-features=WebMCP'] : [])],
  });

const LOOKS = {
  light: { colorScheme: 'light', width: 1100 },
  dark: { colorScheme: 'dark', width: 1100 },
  phone: { colorScheme: 'light', width: 360 },
};

/** In a browser profile of its own. */
export async function visit(browser, url) {
  const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  page.setDefaultTimeout(Number(process.env.BATON_PATIENCE_MS) || PATIENCE_MS);
  const faults = [];
  const requests = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => requests.push(`${request.url().split('#')[0]} ${request.postData() ?? ''}`));
  const go = async (address) => {
    await page.goto(address);
    await page.locator('main:not(:has([role=progressbar]))').waitFor();
  };
  await go(url);
  return {
    page,
    faults,
    requests,
    go,
    click: (name, role = 'button') => page.getByRole(role, { name, exact: true }).click(),
    fill: (label, text) => page.getByRole('textbox', { name: label, exact: true }).fill(text),
    see: (text) => page.getByText(text).first().waitFor(),
    /** Whether the registry is the browser's own. */
    isNative: () => page.evaluate(() => /native code/.test(String(document.modelContext.executeTool))),
    tool: (name, input = {}) =>
      page.evaluate(
        async ([name, input]) => {
          const tool = (await document.modelContext.getTools()).find((each) => each.name === name);
          return JSON.parse(await document.modelContext.executeTool(tool, input));
        },
        [name, input],
      ),
    /** In each look: takes a screenshot, and checks that the page is accessible and does not scroll sideways. */
    async look(name) {
      await page.evaluate(axe.source);
      for (const [look, { colorScheme, width }] of Object.entries(LOOKS)) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 760 });
        await page.screenshot({ path: join(CACHE, 'screenshots', `page-${name}-${look}.png`), fullPage: true });
        const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            `${name}, ${look}`,
          )
          .toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name}, ${look}`)
          .toBeLessThanOrEqual(width);
      }
    },
  };
}
