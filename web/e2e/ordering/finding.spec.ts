import { DESKTOP, expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { addToCart, createBranch, dayInVienna, openCart, openProduct, soup } from './shop';

test.use({ viewport: PHONE });

const guest = {
  firstName: 'Anna',
  lastName: 'Muster',
  email: 'anna@example.com',
  paymentMethod: 'cash',
  legalInstructions: true,
  privacyPolicy: true,
};

test('search and the allergen filter narrow the menu, and vouch for nothing unknown', async ({
  page,
  api,
}) => {
  const options = [
    { name: 'Öl', allergens: [] },
    { name: 'Joghurt', allergens: ['G'] },
    { name: 'Nach Art des Hauses' },
  ];
  const parts = [{ name: 'Dressing', type: 'select', options }];
  const branch = await createBranch(
    api,
    {},
    {
      Speisen: [
        soup,
        { name: 'Salat', price: 6, tax: 10, allergens: [], type: 'configurable', parts },
      ],
      Feinkost: [
        { name: 'Bergkäse', price: 0.28, unit: 'decagram', tax: 10, allergens: ['G'] },
        { name: 'Aufstrich', price: 3, tax: 10 },
      ],
    },
  );
  const names = page.getByRole('main').getByRole('heading', { level: 3 });
  const card = (name: string) => page.getByRole('listitem').filter({ hasText: name });

  await page.goto(branch.path);
  await page.getByRole('searchbox').fill('KAESE');
  await expect(names).toHaveText(['Bergkäse']);
  await expect(card('Bergkäse')).toContainText('28,00 € / kg');

  await page.getByRole('button', { name: 'Allergene' }).click();
  await page.getByRole('button', { name: 'Milch oder Laktose' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: '0 Treffer zeigen' }).click();
  await expect(page.getByText('Leider wurden keine Ergebnisse gefunden.')).toBeVisible();
  await page.getByRole('button', { name: 'Suche zurücksetzen' }).click();
  await expect(page.getByRole('searchbox')).toBeFocused();

  await page.reload();
  await expect(names).toHaveText([soup.name, 'Salat', 'Aufstrich']);
  await expect(card('Aufstrich')).toContainText('Keine Allergenangaben');
  await expect(card('Salat')).toContainText('Je nach Auswahl mit: Milch oder Laktose');
  await expectAccessible(page);

  const overlay = await openProduct(page, 'Salat');
  await expect(overlay).toContainText('Milch oder Laktose in: Joghurt');
  await expect(overlay).toContainText('Ohne Allergenangaben: Nach Art des Hauses');
});

test("ordering again goes by today's menu and keeps what is in the cart", async ({ page, api }) => {
  const dishes = ['Gulasch', 'Strudel'].map((name) => ({ name, price: 10, tax: 10 }));
  const branch = await createBranch(api, {}, { Speisen: [...dishes, soup] });
  const [goulash, strudel] = branch.products;
  const items = [goulash, strudel].map((product) => ({ product, amount: 2 }));
  const order = await api.post<{ uid: string; hash: string }>('/orders', {
    ...guest,
    branch: branch.id,
    items,
  });
  await api.put(`/products/${goulash!.id}`, { price: 12 });
  await api.delete(`/products/${strudel!.id}`);

  await page.goto(branch.path);
  await addToCart(page, soup.name);
  await page.goto(`/status/${order.uid}/${order.hash}`);
  await page.getByRole('button', { name: 'Erneut bestellen' }).click();
  const dialog = page.getByRole('dialog', { name: 'Erneut bestellen' });
  await expect(dialog).toContainText('Strudel: Wird nicht mehr angeboten.');
  await expect(dialog).toContainText('In Ihrem Warenkorb liegt schon 1 Produkt');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Zum Warenkorb hinzufügen' }).click();

  const cart = await openCart(page);
  await expect(cart.getByRole('listitem')).toContainText([soup.name, 'Gulasch']);
  await expect(cart).toContainText('29,00 €');
});

test('an employee finds and prints what was pre-ordered', async ({ api, server, openPage }) => {
  const branch = await createBranch(api, { isPreorderEnabled: true });
  const preorder = (amount: number) =>
    api.post('/orders', {
      ...guest,
      branch: branch.id,
      appointmentDate: `${dayInVienna(5)}T10:00:00Z`,
      items: [{ product: branch.products[0], amount }],
    });
  for (const amount of [2, 3])
    await api.post(`/orders/${(await preorder(amount)).id}/status/confirm`);
  await preorder(4);

  const user = server.createUser('ROLE_EMPLOYEE', branch.path.replace('/store/', ''));
  const page = await openPage({ user, viewport: DESKTOP });
  await page.goto('/backend');
  await page.getByRole('link', { name: 'Produktionsliste' }).click();
  await expect(page.getByText('Für diesen Tag ist nichts vorbestellt')).toBeVisible();
  await page.getByRole('button', { name: /^Weiter zu/ }).click();
  const amounts = page.getByRole('row', { name: soup.name }).getByRole('cell');
  await expect(amounts).toHaveText(['5 Stück', '+ 4 Stück']);
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(/^Produktionsliste für/)).toBeVisible();
  await expect(amounts.first()).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});
