import { writeFile } from 'node:fs/promises';
import { DESKTOP, expect, expectAccessible, PHONE, test } from '../support/fixtures';
import {
  addToCart,
  createBranch,
  expectThanks,
  fillCheckout,
  goToCheckout,
  openCart,
  openProduct,
  soup,
  submitButton,
} from './shop';

test.use({ viewport: PHONE });

const save = { name: /Zum Warenkorb hinzufügen|Änderungen speichern/ };

test('a weighed product snaps, converts and prices to the cent', async ({ page, api }) => {
  const apples = {
    name: 'Äpfel',
    price: 3.8,
    tax: 10,
    unit: 'kilogram',
    minimumQuantity: 0.25,
    quantityStepSize: 0.05,
    alternativeUnits: [
      { unit: 'gram', minimumQuantity: 100, quantityStepSize: 25, maximumQuantity: 2000 },
      { unit: 'piece', ratio: 0.18, calculationModel: 'approximate' },
    ],
  };
  const branch = await createBranch(api, {}, { Obst: [apples] });
  await page.goto(branch.path);
  await expect(page.getByText('3,80 € / kg')).toBeVisible();

  const overlay = await openProduct(page, apples.name);
  const amount = overlay.getByLabel('Menge');
  await expect(overlay.getByRole('button', { name: 'Weniger' })).toBeDisabled();
  await amount.fill('0,51');
  await amount.blur();
  await expect(amount).toHaveValue('0,55');
  await overlay.getByRole('button', { name: 'Stück' }).click();
  await expect(amount).toHaveValue('4');
  await expect(overlay.getByRole('button', save)).toContainText('ca. 2,74 €');
  await overlay.getByRole('button', { name: 'Gramm', exact: true }).click();
  await amount.fill('9999');
  await expect(overlay.getByRole('button', { name: 'Mehr' })).toBeDisabled();
  await amount.fill('575');
  await expect(overlay.getByRole('button', save)).toContainText('2,19 €');
  await expectAccessible(page);
  await overlay.getByRole('button', save).click();

  await expect(page.getByText('575 g Äpfel hinzugefügt')).toBeVisible();
  await expect(page.getByRole('button', { name: '1 Produkt im Warenkorb' })).toContainText(
    '2,19 €',
  );
  await goToCheckout(page);
  await fillCheckout(page);
  await submitButton(page).click();
  await expectThanks(page);
  expect(await branch.onlyOrder()).toMatchObject({
    items: [{ amount: 575, unit: 'gram', gross: 2.19 }],
  });
});

test('a configured product takes an upload, refuses bad ones, and can be edited', async ({
  page,
  api,
}) => {
  const sizes = [
    { name: 'Klein', modifier: 'subtract', value: 5 },
    { name: 'Groß', modifier: 'add', value: 10 },
  ];
  const parts = [
    { name: 'Größe', type: 'select', options: sizes },
    { name: 'Aufschrift', type: 'text', optional: true },
    { name: 'Foto', type: 'image' },
  ];
  const cake = { name: 'Fototorte', price: 30, tax: 10, type: 'configurable', config: { parts } };
  const branch = await createBranch(api, {}, { Torten: [cake] });
  await page.goto(branch.path);
  const photo = await page.screenshot();

  const overlay = await openProduct(page, cake.name);
  async function upload(name: string, content: Buffer) {
    const file = test.info().outputPath(name);
    await writeFile(file, content);
    await overlay.getByLabel(/^Bild /).setInputFiles(file);
  }
  await overlay.getByLabel('Klein').check();
  await overlay.getByLabel('Aufschrift').fill('Alles Gute');
  const refused = {
    'riesig.png': Buffer.concat([photo, Buffer.alloc(15 * 2 ** 20)]),
    'programm.exe': photo,
    'getarnt.png': Buffer.from('MZ\u0000\u0001\u0002'),
  };
  for (const [name, buffer] of Object.entries(refused)) {
    await upload(name, buffer);
    await expect(overlay.getByRole('alert')).toContainText(
      `Die ausgewählte Datei "${name}" kann nicht verarbeitet werden.`,
    );
  }
  await expect(overlay.getByRole('button', save)).toBeHidden();
  await upload('oma.png', photo);
  await expect(overlay.getByRole('button', save)).toContainText('25,00 €');
  await expect(overlay.locator('img[src^="/upload/"]')).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(page);
  await overlay.getByRole('button', save).click();

  await page.reload();
  const cart = await openCart(page);
  await cart.getByRole('button', { name: 'Fototorte bearbeiten' }).click();
  await overlay.getByLabel('Groß').check();
  await overlay.getByRole('button', save).click();
  await expect(cart.getByRole('listitem')).toContainText(['40,00 €Größe: Groß']);
  await cart.getByRole('button', { name: 'Jetzt bestellen' }).click();
  await fillCheckout(page);
  await submitButton(page).click();

  await expectThanks(page);
  await expect(page.getByText('Aufschrift: Alles Gute')).toBeVisible();
  await expect(page.getByText('Foto: oma.png')).toBeVisible();
  expect(await branch.onlyOrder()).toMatchObject({ pricing: { totalGross: 40 } });
});

test('the category bar leads and follows, and the desktop cart collapses', async ({
  page,
  api,
}) => {
  const dishes = (prefix: string) =>
    Array.from({ length: 10 }, (_, index) => ({ ...soup, name: `${prefix} ${index}` }));
  const past = [{ type: 'once', date: '2020-01-01', from: '11:00', to: '14:00' }];
  const seasonal = { ...soup, name: 'Spargel', schedule: past, isVisibleWhenUnavailable: true };
  const branch = await createBranch(
    api,
    {},
    { Suppen: [seasonal, ...dishes('Suppe')], Salate: dishes('Salat'), Desserts: dishes('Torte') },
  );
  await page.setViewportSize(DESKTOP);
  await page.goto(branch.path);
  const bar = page.getByRole('navigation', { name: 'Kategorien' });
  const active = bar.locator('[aria-current=true]');

  await bar.getByRole('button', { name: 'Salate' }).click();
  const heading = page.getByRole('heading', { name: 'Salate' });
  await expect.poll(async () => Math.round((await heading.boundingBox())!.y / 10)).toBe(15);
  await expect(active).toHaveText('Salate');
  await page.mouse.wheel(0, -5000);
  await expect(active).toHaveText('Suppen');

  const overlay = await openProduct(page, seasonal.name);
  await expect(overlay).toContainText('Derzeit nicht verfügbar.');
  await expect(overlay).toContainText('Glutenhaltiges Getreide (A), Sellerie (L)');
  await page.keyboard.press('Escape');

  const cart = page.getByRole('region', { name: 'Warenkorb' });
  await addToCart(page, 'Suppe 1', '2');
  await expect(cart.getByRole('button', { name: 'Jetzt bestellen' })).toContainText('10,00 €');
  await expectAccessible(page);
  await cart.getByRole('button', { name: 'Warenkorb ausblenden' }).click();
  await expect(cart.getByRole('listitem')).toBeHidden();
  await cart.getByRole('button', { name: '2 Produkte im Warenkorb' }).click();
  await cart.getByRole('button', { name: 'Suppe 1 entfernen' }).click();
  await expect(cart).toContainText('Keine Produkte im Warenkorb');
});

test('after four hours the menu reloads and says what left the cart', async ({ page, api }) => {
  const salad = { ...soup, name: 'Gurkensalat' };
  const branch = await createBranch(api, {}, { Speisen: [soup, salad] });
  await page.clock.install();
  await page.goto(branch.path);
  await addToCart(page, soup.name);
  await addToCart(page, salad.name);

  await api.put(`/products/${branch.products[0]!.id}`, { price: 6 });
  await page.clock.fastForward('04:00:10');
  const notice = page.getByRole('dialog', { name: 'Warenkorb geändert' });
  await expect(notice.getByRole('listitem')).toHaveText([soup.name]);
  await expectAccessible(page);
  await notice.getByRole('button', { name: 'Verstanden' }).click();
  await expect(page.getByRole('button', { name: '1 Produkt im Warenkorb' })).toContainText(
    '5,00 €',
  );
});
