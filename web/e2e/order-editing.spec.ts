import { createBranch, soup } from './ordering/shop';
import { expect, expectAccessible, test } from './support/fixtures';
import { button, dialogButton, textbox } from './support/office';
import type { RestClient } from './support/rest';

type Fields = Record<string, unknown>;

/** Orders one product at a branch of its own. */
async function placeOrder(api: RestClient, product: Fields, item: Fields, branchFields?: Fields) {
  const branch = await createBranch(api, branchFields, { Speisen: [product, soup] });
  const order = await api.post<{ id: number; uid: string; hash: string }>('/orders', {
    branch: branch.id,
    firstName: 'Anna',
    lastName: 'Muster',
    email: 'anna@example.com',
    legalInstructions: true,
    privacyPolicy: true,
    items: [{ product: branch.products[0], ...item }],
  });
  return {
    path: `/orders/${order.id}`,
    detail: `/backend#/orders/${order.id}`,
    status: `/status/${order.uid}/${order.hash}`,
  };
}

test('a counter-proposal goes there and back, and weighing changes the total', async ({
  api,
  page,
  staffPage,
}) => {
  const schnitzel = {
    name: 'Schnitzel',
    price: 14.5,
    tax: 10,
    unit: 'kilogram',
    alternativeUnits: [{ unit: 'piece', ratio: 0.18, calculationModel: 'approximate' }],
  };
  const order = await placeOrder(api, schnitzel, { amount: 3, unit: 'piece' });
  await page.goto(order.status);
  await staffPage.goto(order.detail);
  await expect(page.getByText('ca. 7,83 €').last()).toBeVisible();

  await button(staffPage, 'Anderen Termin vorschlagen').click();
  await dialogButton(staffPage, 'Vorschlagen').click();
  await button(page, 'Termin bestätigen').click();
  await expect(staffPage.getByText('Terminvorschlag beantwortet')).toBeVisible();
  await expect(button(staffPage, 'Abholbereit')).toBeVisible();

  await button(staffPage, 'Gewicht eintragen: Schnitzel').click();
  await textbox(staffPage, 'Menge').fill('583');
  await expect(staffPage.getByRole('dialog')).toContainText('8,45 €');
  await expectAccessible(staffPage);

  // A colleague is quicker: the dialog asks again, and keeps the weight.
  await api.put(order.path, { comment: 'Bitte klopfen' });
  await dialogButton(staffPage, 'Speichern').click();
  await expect(staffPage.getByRole('dialog')).toContainText('inzwischen geändert');
  await dialogButton(staffPage, 'Speichern').click();

  await expect(page.getByText('8,45 €', { exact: true }).last()).toBeVisible();
  await expect(page.getByText('ca. 7,83 €')).toHaveCount(0);
});

test('a quotation goes there and back, and a change withdraws the offer', async ({
  api,
  page,
  staffPage,
}) => {
  const buffet = { name: 'Buffet', price: 1, tax: 10, isPriceHidden: true };
  const order = await placeOrder(api, buffet, { amount: 10 }, { isQuotationRequired: true });
  await page.goto(order.status);
  await staffPage.goto(order.detail);
  await expect(button(staffPage, 'Angebot senden')).toBeDisabled();
  await expect(button(staffPage, 'Bestätigen')).toHaveCount(0);

  await button(staffPage, 'Preis eintragen: Buffet').click();
  await textbox(staffPage, 'Preis je Stück').fill('24,50');
  await dialogButton(staffPage, 'Speichern').click();
  await button(staffPage, 'Angebot senden').click();
  await textbox(staffPage, 'Nachricht').fill('Geschirr ist dabei.');
  await dialogButton(staffPage, 'Senden').click();
  await expect(page.getByText('Geschirr ist dabei.')).toBeVisible();
  await expectAccessible(page);

  await staffPage.getByPlaceholder('Produkt hinzufügen').fill('frit');
  await staffPage.getByRole('option', { name: soup.name }).click();
  await dialogButton(staffPage, 'Hinzufügen').click();
  await expect(button(page, 'Angebot annehmen')).toHaveCount(0);

  await button(staffPage, 'Angebot senden').click();
  await dialogButton(staffPage, 'Senden').click();
  await button(page, 'Angebot annehmen').click();
  await expect(page.getByText('Ihre Bestellung wurde bestätigt')).toBeVisible();
  await expect(staffPage.getByText('Angenommen: 250,00 €')).toBeVisible();
  await expectAccessible(staffPage);
});

test('a phone order is typed in, corrected, exported and anonymised', async ({
  api,
  staffPage: page,
}) => {
  const dumplings = { name: 'Käsknödel', price: 9.5, tax: 10 };
  const branch = await createBranch(api, {}, { Speisen: [soup, dumplings] });
  await page.goto('/backend#/orders/new');
  await page.getByRole('combobox', { name: 'Filiale' }).selectOption(String(branch.id));

  const search = page.getByPlaceholder('Produkt hinzufügen');
  await search.focus();
  for (const [typed, name, amount] of [
    ['kaskn', dumplings.name, '2'],
    ['suppe', soup.name, '3'],
  ] as const) {
    await page.keyboard.type(typed);
    await expect(page.getByRole('option', { name })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(textbox(page, 'Menge')).toBeFocused();
    await page.keyboard.type(amount);
    await page.keyboard.press('Enter');
    await expect(search).toBeFocused();
  }
  await expect(page.getByRole('region', { name: 'Abschluss' })).toContainText('34,00 €');
  await page.keyboard.press('Control+Enter');
  await expect(textbox(page, 'Nachname')).toBeFocused();
  await page.keyboard.type('Anruferin');
  await expectAccessible(page);
  await page.keyboard.press('Control+Enter');
  await expect(page.getByText('Vom Personal erfasst')).toBeVisible();

  await button(page, 'Kontakt bearbeiten').click();
  await textbox(page, 'Telefon').fill('0664 1234567');
  await dialogButton(page, 'Speichern').click();
  await expect(page.getByRole('link', { name: '+436641234567' })).toBeVisible();
  await button(page, 'Abschließen').click();
  await expect(button(page, 'Anonymisieren')).toBeVisible();

  await page.goto(`/backend#/orders/history?branch=${branch.id}&state=COMPLETED`);
  const address = await page.getByRole('link', { name: 'Als CSV' }).getAttribute('href');
  const rows = (await (await page.request.get(address ?? '')).text()).trim().split('\n');
  expect(rows).toEqual([expect.any(String), expect.stringMatching(/Anruferin.*34,00/)]);

  await page.getByRole('link', { name: /Anruferin/ }).click();
  await button(page, 'Anonymisieren').click();
  await dialogButton(page, 'Anonymisieren').click();
  await expect(page.getByRole('region', { name: 'Kontakt' })).toContainText('Anonymisiert');
});
