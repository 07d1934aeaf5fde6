import puppeteer from 'puppeteer-core';
import { firefoxPath } from '../../tools/other-browsers.js';

/** Keeps Firefox from calling home. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'services.settings.server': 'data:,',
};

/** Firefox, over WebDriver BiDi. */
export async function withFirefox(viewport, work) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: viewport,
  });
  try {
    const page = await browser.newPage();
    await work({
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script, argument) => page.evaluate(script, argument),
      clickAt: (x, y) => page.mouse.click(x, y),
      screenshot: (path) => page.screenshot({ path }),
    });
  } finally {
    await browser.close();
  }
}
