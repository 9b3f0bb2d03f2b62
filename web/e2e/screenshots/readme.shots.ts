import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { addToCart, openCart, openProduct } from '../ordering/shop';
import { DESKTOP, expect, PHONE, test } from '../support/fixtures';
import type { Row } from '../support/rest';
import type { Server } from '../support/server';

const folder = path.resolve(import.meta.dirname, '../../../docs/images');

/** Stores what the page shows as WebP, which Playwright cannot write but the browser can. */
async function shoot(page: Page, name: string) {
  await page.mouse.move(0, 0);
  // Pictures, fonts and charts come late, and open subscriptions keep the network from going idle.
  await page.waitForTimeout(2500);
  const png = await page.screenshot({ animations: 'disabled' });
  const webp = await page.evaluate(async (bytes) => {
    const file = Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([file]));
    const canvas = document.createElement('canvas');
    canvas.width = picture.width;
    canvas.height = picture.height;
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    return canvas.toDataURL('image/webp', 0.8).replace(/^.*,/, '');
  }, png.toString('base64'));
  await writeFile(path.join(folder, `${name}.webp`), webp, 'base64');
}

async function signInAsOwner(page: Page, server: Server) {
  const token = server.run(['token', 'create', 'inhaberin']);
  await page.setExtraHTTPHeaders({ Authorization: `Bearer ${token}` });
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true });

  test('the storefront', async ({ page }) => {
    await page.goto('/store/mitte');
    await expect(page.getByText('Wiener Backhendl').first()).toBeVisible();
    await shoot(page, 'branch');

    await addToCart(page, 'Käsespätzle');
    await addToCart(page, 'Gemischter Salat');
    const burger = await openProduct(page, 'Muster-Burger');
    await burger.getByRole('radio', { name: 'Rind', exact: true }).check();
    await shoot(page, 'product');

    await burger.getByRole('button', { name: 'Zum Warenkorb hinzufügen' }).click();
    await openCart(page);
    await shoot(page, 'cart');

    await page.keyboard.press('Escape');
    await page.getByRole('navigation').getByText('Burger & Snacks').click();
    await shoot(page, 'menu');
  });
});

test.describe('in the back office', () => {
  test.use({ viewport: DESKTOP, deviceScaleFactor: 1.25 });
  test.beforeEach(({ page, server }) => signInAsOwner(page, server));

  test('the order board', async ({ page, api }) => {
    for (const { id } of await api.get<Row[]>('/orders/missed')) {
      await api.post(`/orders/${id}/status/confirm`);
    }
    await page.goto('/backend#/orders');
    // The first touch allows the chime, and so removes the notice that asks for one.
    await page.getByRole('heading', { name: /^Neu/ }).click();
    await page.getByRole('button', { name: 'Gesehen' }).click();
    await shoot(page, 'order-board');
  });

  test('the statistics', async ({ page }) => {
    await page.goto('/backend');
    await page.getByRole('navigation').getByRole('link', { name: 'Statistiken' }).click();
    await expect(page.getByText('Umsatz').first()).toBeVisible();
    await shoot(page, 'statistics');
  });

  test('the page builder', async ({ page, api }) => {
    const site = await api.find('/sites', { path: 'baeckerei' });
    await page.goto(`/backend#/sites/${site.id}`);
    await expect(page.frameLocator('iframe[title=Vorschau]').getByRole('main')).toBeVisible();
    await shoot(page, 'page-builder');
  });
});
