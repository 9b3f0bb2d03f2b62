import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Request } from '@playwright/test';
import { expect, PHONE, test } from '../support/fixtures';

const SCRIPT_BUDGET_BYTES = 175_000;

/** The bytes that the server sends to a browser that accepts only gzip. */
async function gzipSize(url: string): Promise<number> {
  const [answer] = await once(
    http.get(url, { headers: { 'Accept-Encoding': 'gzip' } }),
    'response',
  );
  expect(answer.headers['content-encoding']).toBe('gzip');
  return (await buffer(answer)).length;
}

test.use({ viewport: PHONE, consent: 'unanswered' });

test('the menu paints from one data request and a small script, without jumping', async ({
  page,
}) => {
  const requests: Request[] = [];
  page.on('request', (sent) => requests.push(sent));
  await page.goto('/store/mitte', { waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { level: 3 }).first()).toBeVisible();

  const dataRequests = requests.filter((sent) => ['fetch', 'xhr'].includes(sent.resourceType()));
  expect(dataRequests.map((sent) => sent.postDataJSON()?.operationName)).toEqual(['ShopWithMenu']);

  let gzipBytes = 0;
  for (const script of requests.filter((sent) => sent.resourceType() === 'script')) {
    gzipBytes += await gzipSize(script.url());
  }
  test.info().annotations.push({ type: 'script bytes', description: String(gzipBytes) });
  expect(gzipBytes).toBeGreaterThan(0);
  expect(gzipBytes).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);

  const layoutShift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.toJSON().value, 0);
  });
  expect(layoutShift).toBeLessThan(0.1);
});
