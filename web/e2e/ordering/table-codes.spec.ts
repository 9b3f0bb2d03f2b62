import type { Locator } from '@playwright/test';
import jsQR from 'jsqr';
import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import {
  acceptTerms,
  addToCart,
  createBranch,
  expectThanks,
  goToCheckout,
  soup,
  submitButton,
} from './shop';

test.use({ viewport: PHONE });

/** Reads the code from a picture of the card, with the number that covers its middle. */
async function scan(card: Locator): Promise<string | undefined> {
  const picture = (await card.screenshot()).toString('base64');
  const { pixels, width, height } = await card.page().evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (character) => character.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d')!;
    canvas.drawImage(bitmap, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
    const pixels = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(''));
    return { pixels, width, height };
  }, picture);
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, height)?.data;
}

test('a guest orders through a code on the printed sheet', async ({
  page,
  api,
  server,
  openPage,
}) => {
  const branch = await createBranch(api, { isDineInEnabled: true, isTableSelectionEnabled: true });
  const numbers = ['4', 'G112', 'Laube Süd & Hof'];
  const links: unknown[] = [];
  for (const identifier of numbers) {
    links.push((await api.post('/tables', { identifier, branch: branch.id })).url);
  }

  const manager = server.createUser('ROLE_MANAGER', branch.path.replace('/store/', ''));
  const office = await openPage({
    user: manager,
    viewport: { width: 794, height: 600 },
    deviceScaleFactor: 2,
  });
  await office.goto('/backend#/tables/codes');
  const cards = office.getByRole('listitem').filter({ hasText: 'Scannen und bestellen' });
  await expect(cards).toHaveCount(numbers.length);
  await expectAccessible(office);
  await office.emulateMedia({ media: 'print' });
  const scanned = [];
  for (const [index, number] of numbers.entries()) {
    await expect(cards.nth(index).getByText(number, { exact: true })).toBeVisible();
    scanned.push(await scan(cards.nth(index)));
  }
  expect(scanned).toEqual(links);

  await page.goto(scanned[2]!);
  await expect(page.getByText('Sie bestellen an Tisch Laube Süd & Hof.')).toBeInViewport();
  await addToCart(page, soup.name);
  await goToCheckout(page);
  await acceptTerms(page);
  await submitButton(page).click();
  await expectThanks(page);
  expect(await branch.onlyOrder()).toMatchObject({ isDineIn: true, tableIdentifier: numbers[2] });

  await test.step('an unknown table is explained, and the earlier one forgotten', async () => {
    await page.goto(`${branch.path}?table=99`);
    await expect(page.getByText('Tisch „99“ kennen wir nicht.')).toBeInViewport();
    await expect(page.getByText('Sie bestellen an Tisch')).toBeHidden();
  });
});
