import type { Locator, Page } from '@playwright/test';
import { DESKTOP, expect, expectAccessible, PHONE, test } from '../support/fixtures';
import {
  acceptTerms,
  addToCart,
  createBranch,
  dayInVienna,
  expectThanks,
  fillCheckout,
  goToCheckout,
  isOperation,
  openCart,
  pickFirstDayAt,
  soup,
  submitButton,
} from './shop';

test.use({ viewport: PHONE });

test('takeaway: errors land on their fields, and the form survives a reload', async ({
  page,
  api,
}) => {
  const branch = await createBranch(api, { isTakeawayPhoneRequired: true });
  await page.goto(branch.path);
  await addToCart(page, soup.name, '2');
  await goToCheckout(page);
  await expect(page).toHaveTitle(/^Bestellvorgang - /);

  await submitButton(page).click();
  await expect(page.getByRole('alert')).toBeInViewport();
  for (const label of ['Vorname', 'Nachname', 'Telefon', /AGB/, /Datenschutz/]) {
    await expect(page.getByRole('main').getByLabel(label)).toHaveAttribute('aria-invalid', 'true');
  }
  await expectAccessible(page);

  const phone = page.getByLabel('Telefon');
  await phone.fill('0664/123');
  await phone.blur();
  await expect(phone).toHaveAccessibleDescription(/im Format \+436641234567/);
  await phone.fill('0043 664-1234567');
  await phone.blur();
  await expect(phone).toHaveValue('+436641234567');
  await fillCheckout(page);
  await page.getByLabel('Kommentar').fill('Bitte mit Schnittlauch');
  await page.getByRole('button', { name: /^Spendenempfänger/ }).click();
  await page.getByRole('dialog').getByRole('checkbox').first().check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Fertig' }).click();
  await page.locator('form').getByRole('link', { name: 'AGB' }).click();
  await expect(page.getByRole('dialog', { name: 'AGB' }).locator('p').first()).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await submitButton(page).dblclick();
  await expectThanks(page);
  await expect(page.getByText('Spende an')).toBeVisible();
  expect(await branch.onlyOrder()).toMatchObject({
    firstName: 'Anna',
    phone: '+436641234567',
    comment: 'Bitte mit Schnittlauch',
    paymentMethod: 'cash',
    pricing: { totalGross: 10 },
  });

  await page.goto(`${branch.path}/checkout`);
  await expect(page.getByRole('heading', { name: 'Keine Produkte im Warenkorb!' })).toBeVisible();
  await expectAccessible(page);
});

test('delivery: minimum, free threshold, a company and another address', async ({ page, api }) => {
  const area = { price: 3, tax: 20, minimumOrderValue: 15, freeFromOrderValue: 30 };
  const branch = await createBranch(api, {
    isDeliveryEnabled: true,
    isDeliveryAddressRequired: true,
    deliveryAreas: [
      { area: '1070', ...area },
      { area: '1080', ...area, price: 4 },
    ],
  });
  await page.goto(branch.path);
  await addToCart(page, soup.name, '2');
  const cart = await openCart(page);
  const [amount, proceed] = [
    cart.getByLabel('Menge'),
    cart.getByRole('button', { name: 'Jetzt bestellen' }),
  ];

  await cart.getByLabel('Bestellart').selectOption('Lieferung');
  await expect(cart.getByLabel('Liefergebiet')).toHaveValue('1070');
  await expect(cart).toContainText(
    'Sie haben den Mindestbestellwert in Höhe von 15,00 € leider noch nicht erreicht. Es fehlen noch 5,00 €.',
  );
  await expect(proceed).toBeDisabled();
  await expectAccessible(page);

  await amount.fill('6');
  await expect(cart).toContainText('Kostenlose Lieferung ab 30,00 €. Es fehlen noch 0,01 €.');
  await expect(proceed).toContainText('33,00 €');
  await amount.fill('7');
  await expect(cart.getByText('Kostenlos', { exact: true })).toBeVisible();
  await amount.fill('3');
  await expect(proceed).toContainText('18,00 €');
  await proceed.click();

  await fillCheckout(page);
  await page.getByLabel('Liefergebiet').selectOption('1080');
  await page.getByLabel('Ich bestelle für eine Firma').check();
  await page.getByLabel('Firmenname').fill('Muster GmbH');
  await fillAddress(page, 'Hauptstraße 1');
  await page.getByLabel('An eine andere Adresse liefern').check();
  const recipient = page.getByRole('group', { name: 'Lieferadresse' });
  await recipient.getByLabel('Vorname').fill('Bert');
  await recipient.getByLabel('Nachname').fill('Beispiel');
  await fillAddress(recipient, 'Nebengasse 2');
  await expectAccessible(page);
  await submitButton(page).click();

  await expectThanks(page);
  expect(await branch.onlyOrder()).toMatchObject({
    isDelivery: true,
    companyName: 'Muster GmbH',
    street: 'Hauptstraße 1',
    deliveryFirstName: 'Bert',
    deliveryStreet: 'Nebengasse 2',
    pricing: { deliveryGross: 4, totalGross: 19 },
  });
});

test('another order type drops the last refusal and says what blocks it', async ({ page, api }) => {
  const branch = await createBranch(api, {
    isDeliveryEnabled: true,
    deliveryAreas: [{ area: '1070', price: 3, tax: 20, minimumOrderValue: 15 }],
  });
  await page.goto(branch.path);
  await addToCart(page, soup.name);
  await goToCheckout(page);
  await submitButton(page).click();
  await expect(page.getByLabel('Vorname')).toHaveAttribute('aria-invalid', 'true');

  await page.getByLabel('Bestellart', { exact: true }).selectOption('Lieferung');
  await expect(page.getByText('Bis zum Mindestbestellwert fehlen noch 10,00 €.')).toBeVisible();
  await expect(submitButton(page)).toBeDisabled();
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);
});

async function fillAddress(scope: Page | Locator, street: string) {
  const field = (name: string) => scope.getByRole('textbox', { name, exact: true });
  await field('Straße und Hausnummer').fill(street);
  await field('PLZ').fill('1080');
  await field('Ort').fill('Wien');
}

test("dine-in: a table's link seats the guest, who need give no name", async ({ page, api }) => {
  const branch = await createBranch(api, { isDineInEnabled: true, isTableSelectionEnabled: true });
  for (const identifier of ['4', '12'])
    await api.post('/tables', { identifier, branch: branch.id });

  await page.goto(`${branch.path}?table=4`);
  await expect(page.getByText('Sie bestellen an Tisch 4.')).toBeVisible();
  await addToCart(page, soup.name);
  await goToCheckout(page);
  await expect(page.getByLabel('Vorname')).toBeHidden();
  await page.getByLabel('Tischnummer *').selectOption({ label: '12' });
  await acceptTerms(page);
  await submitButton(page).click();

  await expectThanks(page);
  expect(await branch.onlyOrder()).toMatchObject({ isDineIn: true, tableIdentifier: '12' });
});

test.describe('in a browser in New York', () => {
  test.use({ timezoneId: 'America/New_York' });

  test("a pre-order is picked, stored and shown in the branch's time", async ({ page, api }) => {
    const date = dayInVienna(10);
    const once = (from: string, to: string) => [{ type: 'once', date, from, to }];
    const lunch = { name: 'Mittagsteller', price: 9, tax: 10, schedule: once('11:00', '14:00') };
    const branch = await createBranch(
      api,
      { isPreorderEnabled: true, openingHours: once('09:00', '20:00') },
      { Speisen: [soup, lunch] },
    );
    await page.goto(branch.path);
    await expect(page.getByText('Derzeit haben wir leider geschlossen.')).toBeVisible();
    await expect(
      page.getByText('Wir bearbeiten diese sobald wir wieder geöffnet haben.'),
    ).toBeVisible();
    await expect(page.getByText(lunch.name)).toBeHidden();

    await pickFirstDayAt(page, '12', '00');
    await addToCart(page, lunch.name);
    await goToCheckout(page);
    await expect(
      page.getByText('Sie können aber gerne für einen späteren Zeitpunkt'),
    ).toBeVisible();

    const appointment = page.getByRole('button', { name: /^Wunschtermin/ });
    await appointment.click();
    await expect(page.getByRole('dialog').getByRole('button', { pressed: true })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Auswahl aufheben' }).click();
    await fillCheckout(page);
    await submitButton(page, 'Vorbestellung abschicken').click();
    await expect(appointment).toHaveAccessibleDescription('Bitte wählen Sie einen Termin aus.');

    await appointment.click();
    await page.getByRole('button', { name: 'Speichern' }).click();
    await expect(page.getByText('Verfügbar: 11:00–14:00 Uhr')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await pickFirstDayAt(page, '12', '35');
    await submitButton(page, 'Vorbestellung abschicken').click();

    await expectThanks(page);
    await expect(page.getByText(`${date.split('-').reverse().join('.')} 12:35 Uhr`)).toBeVisible();
    const stored = new Date(String((await branch.onlyOrder()).appointment));
    expect(stored.toLocaleString('sv-SE', { timeZone: 'Europe/Vienna' })).toBe(`${date} 12:35:00`);
  });
});

test('a closed branch without pre-orders offers no button', async ({ page, api }) => {
  const branch = await createBranch(api, { openingHours: [], closedMessage: 'Wir bauen um.' });
  await page.goto(branch.path);
  await expect(page.locator('.is-closed')).toContainText('Wir bauen um.');
  await expectAccessible(page);
  await addToCart(page, soup.name);
  await goToCheckout(page);
  await expect(page.getByText('Derzeit haben wir leider geschlossen.').first()).toBeVisible();
  await expect(page.getByRole('button', { name: /abschicken/ })).toBeHidden();
});

test('a quotation request for a product without a price', async ({ page, api }) => {
  const buffet = { name: 'Buffet', price: 77.77, tax: 10, unit: 'person', isPriceHidden: true };
  const branch = await createBranch(api, { isQuotationRequired: true }, { Catering: [buffet] });
  await page.goto(branch.path);
  await addToCart(page, buffet.name, '20');
  await goToCheckout(page);
  await expect(page.getByText('unverbindliches Angebot per E-Mail')).toBeVisible();
  await fillCheckout(page);
  await submitButton(page, 'Angebotsanfrage abschicken').click();

  await expect(page.getByRole('heading', { name: 'Vielen Dank für Ihre Anfrage!' })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: '20 Personen Buffet' })).toContainText(
    'Preis auf Anfrage',
  );
});

test.describe('with consent', () => {
  test.use({ consent: 'accepted' });

  test('each step of a purchase is counted once, without personal data', async ({ page, api }) => {
    const events: { action: string; data: unknown }[] = [];
    page.on('request', (request) => {
      if (!isOperation(request, 'AnalyticsEventCreate')) return;
      const { input } = request.postDataJSON().variables;
      if (input.type === 'event') events.push(input);
    });
    const branch = await createBranch(api);
    await page.goto(branch.path);
    await addToCart(page, soup.name, '2');
    await goToCheckout(page);
    await fillCheckout(page);
    await submitButton(page).click();
    await expectThanks(page);

    const data = { items: [{ name: soup.name, amount: '2' }], currency: 'EUR' };
    await expect
      .poll(() => events)
      .toMatchObject([
        { action: 'addtocart', data },
        { action: 'initiatecheckout', data: { ...data, value: '10.00' } },
        { action: 'purchase', data: { ...data, value: '10.00' } },
      ]);
    expect(JSON.stringify(events)).not.toContain('Anna');
    expect(JSON.stringify(events)).not.toContain((await branch.onlyOrder()).hash);
  });
});

test('an order can be placed by keyboard alone', async ({ page, api }) => {
  const branch = await createBranch(api);
  const { keyboard } = page;
  const button = (name: string) => page.getByRole('button', { name }).first();
  async function tabTo(target: Locator, key?: string) {
    await expect(target).toBeEnabled();
    for (let presses = 0; presses < 40; presses += 1) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
    if (key) await keyboard.press(key);
  }

  await page.setViewportSize(DESKTOP);
  await page.goto(branch.path);
  await tabTo(button(soup.name), 'Enter');
  await tabTo(page.getByRole('button', { name: 'Mehr', exact: true }), 'Space');
  await tabTo(button('Zum Warenkorb hinzufügen'), 'Enter');
  await expect(button(soup.name)).toBeFocused();
  await tabTo(button('Jetzt bestellen'), 'Enter');

  await tabTo(page.getByLabel('Vorname'));
  await keyboard.type('Anna');
  await keyboard.press('Tab');
  await keyboard.type('Muster');
  await tabTo(button('Wunschtermin'), 'Enter');
  await tabTo(page.getByRole('dialog').getByRole('button', { pressed: true }), 'ArrowDown');
  await tabTo(button('Speichern'), 'Enter');
  await tabTo(page.getByRole('dialog').getByRole('radio', { checked: true }).first(), 'ArrowRight');
  await tabTo(button('Speichern'), 'Enter');
  await expect(button('Wunschtermin')).toContainText('01:00 Uhr');
  await tabTo(page.getByRole('checkbox', { name: /AGB/ }), 'Space');
  await tabTo(page.getByRole('checkbox', { name: /Datenschutz/ }), 'Space');
  await tabTo(submitButton(page), 'Enter');

  await expectThanks(page);
  expect(await branch.onlyOrder()).toMatchObject({ lastName: 'Muster', items: [{ amount: 2 }] });
});
