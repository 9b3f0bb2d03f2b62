import { addToCart, createBranch, openProduct, soup } from './ordering/shop';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './support/fixtures';
import { button } from './support/office';

const pizza = {
  name: 'Pizza',
  price: 9,
  tax: 10,
  type: 'configurable',
  parts: [
    {
      name: 'Extras',
      type: 'multiselect',
      isOptional: true,
      options: [{ name: 'Oliven' }, { name: 'Kapern' }],
    },
  ],
};

const identifierOf = ({ path }: { path: string }) => path.replace('/store/', '');

test.use({ viewport: DESKTOP });

test("what a phone marks as sold out changes in another browser's menu, cart and overlay", async ({
  page,
  api,
  server,
  openPage,
}) => {
  const branch = await createBranch(api, {}, { Speisen: [soup, pizza] });
  await page.goto(branch.path);
  await addToCart(page, soup.name);
  const card = page.getByRole('listitem').filter({ has: button(page, soup.name) });
  const cart = page.getByRole('region', { name: 'Warenkorb' });
  const overlay = await openProduct(page, pizza.name);
  await overlay.getByLabel('Oliven').check();

  const user = server.createUser('ROLE_EMPLOYEE', identifierOf(branch));
  const phone = await openPage({ user, viewport: PHONE });
  await phone.goto('/backend#/sold-out');
  await phone.getByRole('radiogroup', { name: 'Dauer' }).getByText('Bis auf Weiteres').click();
  await button(phone, `Ausverkauft: ${soup.name}`).click();
  await phone.getByRole('searchbox', { name: 'Produkt oder Option suchen' }).fill('oliv');
  await button(phone, 'Ausverkauft: Pizza: Oliven').click();
  await expect(button(phone, 'Wieder da: Pizza: Oliven')).toBeVisible();
  await expectAccessible(phone);

  await expect(overlay.getByLabel('Oliven')).toBeDisabled();
  await expect(overlay.getByLabel('Oliven')).not.toBeChecked();
  await page.keyboard.press('Escape');
  await expect(card).toContainText('Ausverkauft');
  await expect(cart).toContainText(`„${soup.name}“ ist leider ausverkauft.`);
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await expect(cart).toContainText('Nicht alles ist erhältlich');
  await page.setViewportSize(DESKTOP);

  await phone.goto('/backend#/orders/new');
  await phone.getByRole('combobox', { name: 'Produkt hinzufügen' }).fill(pizza.name);
  await phone.getByRole('option', { name: pizza.name }).click();
  await expect(phone.getByRole('checkbox', { name: 'Oliven Ausverkauft' })).toBeEnabled();
  await phone.keyboard.press('Escape');

  await phone.goto('/backend#/orders');
  await button(phone, `Wieder da: ${soup.name}`).click();
  await expect(card).not.toContainText('Ausverkauft');
  await expect(cart).not.toContainText('ausverkauft');
});

test('a kitchen marks from its tablet, and is told of a cancellation until it answers', async ({
  page,
  api,
  server,
}) => {
  const branch = await createBranch(api);
  const order = await api.post('/orders', {
    branch: branch.id,
    firstName: 'Anna',
    lastName: 'Muster',
    legalInstructions: true,
    privacyPolicy: true,
    items: [{ product: branch.products[0]!.id, amount: 2 }],
  });
  await api.post(`/orders/${order.id}/status/confirm`);
  const key = server.run(['key', 'create', identifierOf(branch), '--view', 'backoffice']);
  await page.goto(`/screen/kitchen#key=${key}`);

  await button(page, 'Ausverkauft').click();
  await button(page, `Ausverkauft: ${soup.name}`).click();
  await expect(page.getByRole('dialog')).toContainText('Ausverkauft bis');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Derzeit ausverkauft' })).toContainText(soup.name);

  await api.post(`/orders/${order.id}/status/cancel`);
  const notice = page.getByRole('region', { name: 'Storniert' });
  await expect(notice).toContainText(/Nr\. 1 storniert.*2\s×\sFrittatensuppe/);
  await page.reload();
  await expect(notice).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Verstanden').click();
  await expect(notice).toBeHidden();
});
