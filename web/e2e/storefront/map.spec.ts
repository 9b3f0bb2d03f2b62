import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/fixtures';
import { createBranch } from './soupShop';

test.use({ shop: 'empty' });

test.beforeEach(async ({ api }) => {
  await api.post('/config', { enablePluginHomePage: true, enablePluginMapbox: true });
  await createBranch(api, { longitude: 16.349, latitude: 48.202 });
});

/** Stands in for a map provider with a style, a tile index and empty tiles. */
async function stubProvider(page: Page, origin: string, source: Record<string, string>) {
  const provider = { isDown: false, areTilesDown: false, requests: [] as string[] };
  const [name, url] = Object.entries(source)[0]!;
  const layers = [{ id: 'water', type: 'fill', source: name, 'source-layer': 'water' }];
  const style = {
    version: 8,
    projection: { name: 'globe' },
    sources: { [name]: { type: 'vector', url } },
    layers,
  };
  const index = { tilejson: '3.0.0', maxzoom: 20, tiles: [`${origin}/tiles/{z}/{x}/{y}.pbf`] };

  await page.context().route(`${origin}/**`, (route) => {
    const path = route.request().url().slice(origin.length);
    const isTile = path.startsWith('/tiles/');
    provider.requests.push(path);
    if (provider.isDown || (isTile && provider.areTilesDown)) return route.abort();
    if (isTile) return route.fulfill({ body: '' });
    return route.fulfill({ json: path.startsWith('/styles/') ? style : index });
  });
  return provider;
}

test('the map waits for a click, and says when it cannot load', async ({ page }) => {
  const origin = 'https://tiles.openfreemap.org';
  const provider = await stubProvider(page, origin, { openmaptiles: `${origin}/planet` });
  const failure = page.getByText('Die Karte konnte nicht geladen werden.');
  const retry = page.getByRole('button', { name: 'Erneut versuchen' });
  const hasRequested = (start: string) =>
    expect.poll(() => provider.requests.some((path) => path.startsWith(start))).toBe(true);

  await page.goto('/');
  await page.getByText('Die Karte kommt von OpenFreeMap.').scrollIntoViewIfNeeded();
  await expectAccessible(page);
  expect(provider.requests).toEqual([]);

  provider.isDown = true;
  await page.getByRole('button', { name: 'Karte laden' }).click();
  await expect(failure).toBeVisible();
  expect(provider.requests).toEqual(['/styles/dark']);

  Object.assign(provider, { isDown: false, areTilesDown: true });
  await retry.click();
  await hasRequested('/tiles/');
  await expect(failure).toBeVisible();

  provider.areTilesDown = false;
  await retry.click();
  // It has flown down to the default zoom.
  await hasRequested('/tiles/19/');
  await expect(page.getByRole('region', { name: 'Karte: Imbiss am Eck' })).toBeVisible();
  await expectAccessible(page);
});

test.describe('with consent', () => {
  test.use({ consent: 'accepted', viewport: { width: 390, height: 500 } });

  test('a Mapbox map loads once it scrolls into view', async ({ page, api }) => {
    await api.post('/config', {
      mapboxAccessToken: 'pk.test',
      mapboxZoom: 16,
      enablePluginPWA: false,
    });
    const provider = await stubProvider(page, 'https://api.mapbox.com', {
      composite: 'mapbox://mapbox.mapbox-streets-v8',
    });
    await page.goto('/');
    await expect(page.getByRole('link', { name: 'Route planen' })).toHaveAttribute(
      'href',
      /48\.202%2C16\.349$/,
    );
    expect(provider.requests).toEqual([]);

    await page
      .getByRole('link', { name: 'Route planen' })
      .evaluate((link) => link.scrollIntoView());
    await expect.poll(() => provider.requests.join()).toContain('/tiles/16/');
    expect(provider.requests.slice(0, 2)).toEqual([
      '/styles/v1/mapbox/dark-v11?access_token=pk.test',
      '/v4/mapbox.mapbox-streets-v8.json?secure&access_token=pk.test',
    ]);
  });
});
