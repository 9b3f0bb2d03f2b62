import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/fixtures';
import { button, deleteRecord, saveRecord, textbox } from '../support/office';

async function dragOnto(page: Page, handle: Locator, target: Locator) {
  await handle.hover();
  await page.mouse.down();
  const box = await target.boundingBox();
  if (!box) throw new Error('The target is not on screen.');
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 8 });
}

test('a menu is arranged by mouse and keyboard, dated ahead, copied and deleted', async ({
  staffPage: page,
  api,
}) => {
  const category = (name: string) => api.post('/categories', { name });
  const [soups, sweets] = [await category('Wintersuppen'), await category('Winterdesserts')];
  const product = async (name: string, { id }: { id: number }) =>
    (await api.post('/products', { name, price: 5, tax: 10, category: id })).id;
  const [beans, barley, apple] = [
    await product('Bohnensuppe', soups),
    await product('Gerstensuppe', soups),
    await product('Bratapfel', soups),
  ];
  const pudding = await product('Grießkoch', sweets);

  await page.goto('/backend#/menus/new');
  await textbox(page, 'Name').fill('Winterkarte');
  for (const name of ['Winterdesserts', 'Wintersuppen']) {
    await page.getByRole('combobox', { name: 'Kategorie hinzufügen' }).fill(name);
    await page.getByRole('option', { name }).click();
  }

  await dragOnto(page, button(page, 'Bratapfel verschieben'), button(page, 'Winterdesserts 1'));
  await expect(page.locator('[data-drop-hover]')).toContainText('Winterdesserts');
  await page.mouse.up();
  await expect(button(page, 'Winterdesserts 2')).toBeVisible();
  await dragOnto(
    page,
    button(page, 'Gerstensuppe verschieben'),
    button(page, 'Bohnensuppe verschieben'),
  );
  await expect(page.getByText('Position 1 von 2.', { exact: true })).toBeAttached();
  await page.mouse.up();

  await button(page, 'Wintersuppen verschieben').press('Space');
  await expect(page.getByText('Position 2 von 2.')).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowUp');
    await expect(page.getByText('Position 1 von 2.', { exact: true })).toBeAttached({
      timeout: 1000,
    });
  }).toPass();
  await page.keyboard.press('Space');

  await button(page, 'Produkte hinzufügen').click();
  await page.getByLabel('Produkte durchsuchen').fill('frittaten');
  await page.getByRole('checkbox', { name: 'Frittatensuppe' }).check();
  await expectAccessible(page);
  await button(page, '1 Produkt hinzufügen').click();

  await page.getByRole('combobox', { name: 'Filialen' }).fill('Pizzeria');
  await page.getByRole('option', { name: 'Pizzeria Muster' }).click();
  await page.getByPlaceholder('TT.MM.JJJJ').fill('01.12.2099');
  await textbox(page, 'Name').click();
  await saveRecord(page);
  await expectAccessible(page);
  const menu = await api.find('/menus', { name: 'Winterkarte' });
  const { id: broth } = await api.find('/products', { name: 'Frittatensuppe' });
  expect(menu.catalog).toEqual([
    { category: soups.id, products: [barley, beans, broth] },
    { category: sweets.id, products: [pudding, apple] },
  ]);

  await button(page, 'Duplizieren').click();
  await expect(page.getByText('Entwurf', { exact: true })).toBeVisible();
  await page.getByLabel('Im ganzen Katalog suchen').fill('bratapfel');
  await expect(page.getByText('5,00 € · Winterdesserts')).toBeVisible();
  await deleteRecord(page);
  await expect(page.getByRole('row', { name: 'Winterkarte' })).toContainText('Geplant');
  await expect(page.getByRole('group', { name: 'Pizzeria Muster' })).toContainText(
    /Jetzt: .*Ab 01\.12\.2099 00:00: Winterkarte/,
  );
  await expectAccessible(page);
});
