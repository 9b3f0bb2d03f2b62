import type { Page, Request } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/fixtures';
import { addSoup, createSoupShop, fillCheckout } from './soupShop';

test.use({ shop: 'empty', consent: 'unanswered' });

interface LoggedEvent {
  action: string;
  data: Record<string, unknown>;
}

/** Collects what the page reports to the shop and to a stand-in for the pixel. */
async function watchTracking(page: Page) {
  const events: LoggedEvent[] = [];
  const answers: unknown[] = [];
  const pixels: Request[] = [];
  const isEvent = (request: Request) => request.postData()?.includes('AnalyticsEventCreate');
  page.on(
    'request',
    (request) => isEvent(request) && events.push(request.postDataJSON().variables.input),
  );
  page.on('response', (response) => isEvent(response.request()) && answers.push(response.status()));
  await page.route('https://www.facebook.com/**', (route) => {
    pixels.push(route.request());
    return route.fulfill({ status: 204 });
  });
  return { events, answers, pixels };
}

const bannerOf = (page: Page) => page.getByRole('region', { name: 'Cookies und Datenschutz' });

test('declining sends nothing, and the footer changes the choice', async ({ page, api }) => {
  await createSoupShop(api);
  const { events, answers } = await watchTracking(page);
  await page.goto('/store/imbiss');
  await expect(bannerOf(page)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Ablehnen' }).click();
  await addSoup(page);
  await page.reload();
  await page.getByRole('button', { name: 'Cookie-Einstellungen' }).waitFor();
  await expect(bannerOf(page)).toBeHidden();
  expect(events).toEqual([]);

  await page.getByRole('button', { name: 'Cookie-Einstellungen' }).click();
  await page.getByRole('button', { name: 'Akzeptieren' }).click();
  await expect(bannerOf(page)).toBeHidden();
  await expect.poll(() => answers).toEqual([200]);
  expect(events).toMatchObject([
    { action: 'pageview', data: { path: '/store/imbiss', branch: 'imbiss' } },
  ]);
  const [cookie] = await page.context().cookies();
  expect(Math.round((cookie!.expires - Date.now() / 1000) / 86_400)).toBe(365);
});

test('an order is tracked from menu to status page, but its secret never is', async ({
  page,
  api,
}) => {
  await createSoupShop(api, { pixelId: '1234567890', enablePluginPWA: false });
  const { events, pixels } = await watchTracking(page);
  await page.goto('/store/imbiss');
  const accept = page.getByRole('button', { name: 'Akzeptieren' });
  await accept.waitFor();
  expect(pixels).toEqual([]);
  await Promise.all([page.waitForEvent('load'), accept.click()]);

  await addSoup(page);
  await fillCheckout(page);
  await expect.poll(() => events.map(({ action }) => action)).toContain('initiatecheckout');
  await page.getByRole('button', { name: 'Bestellung abschicken' }).click();
  await expect(page).toHaveTitle('Bestellstatus - Suppentheke');
  await expect
    .poll(() => events.at(-1))
    .toMatchObject({ action: 'pageview', data: { path: '/status' } });
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await expect(page.locator('meta[name=referrer]')).toHaveAttribute('content', 'no-referrer');

  const sale = {
    value: expect.stringMatching(/^4\.50?$/),
    currency: 'EUR',
    items: [expect.anything()],
  };
  expect(events.filter(({ action }) => action !== 'pageview')).toMatchObject([
    { action: 'addtocart', data: sale },
    { action: 'initiatecheckout', data: sale },
    { action: 'purchase', data: sale },
  ]);
  const pixelEvents = () =>
    pixels.map((pixel) => new URL(pixel.url()).searchParams.get('ev')).sort();
  await expect
    .poll(pixelEvents)
    .toEqual(['AddToCart', 'InitiateCheckout', 'PageView', 'PageView', 'Purchase']);

  const sent = JSON.stringify([events, pixels.map((pixel) => [pixel.url(), pixel.headers()])]);
  expect(sent).not.toContain(page.url().split('/').at(-1));
  expect(sent).not.toContain('Annabell');
});
