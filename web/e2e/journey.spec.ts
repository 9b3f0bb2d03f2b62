import { expect, expectAccessible, PHONE, test } from './support/fixtures';

test('a customer orders on a phone, staff confirm, and the status page follows', async ({
  openPage,
  server,
}) => {
  const staff = await openPage();
  const { username, password } = server.createUser('ROLE_EMPLOYEE', 'mitte');
  await staff.goto('/backend#/orders');
  await staff.getByLabel('Benutzername').fill(username);
  await staff.getByLabel('Passwort').fill(password);
  await staff.getByRole('button', { name: 'Anmelden' }).click();
  await expect(staff.getByText('Live', { exact: true })).toBeVisible();

  const customer = await openPage({ viewport: PHONE, hasTouch: true });
  const frames: string[] = [];
  customer.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await customer.goto('/');
  await customer.locator('a[href="/store/mitte"]').first().click();
  await customer.getByRole('button', { name: /^Rindsgulasch/ }).click();
  await customer.getByRole('button', { name: 'Zum Warenkorb hinzufügen' }).click();
  await customer.getByRole('button', { name: '1 Produkt im Warenkorb' }).click();
  await customer.getByText('Jetzt bestellen').click();
  await customer.getByLabel('Vorname').fill('Hanna');
  await customer.getByLabel('Nachname').fill('Hungrig');
  await customer.getByLabel('E-Mail').fill('hanna@example.com');
  await expect(customer.getByRole('radio', { name: 'Barzahlung' })).toBeChecked();
  await customer.getByRole('checkbox', { name: 'AGB' }).check();
  await customer.getByRole('checkbox', { name: 'Datenschutzerklärung' }).check();
  await customer.getByRole('button', { name: 'Bestellung abschicken' }).click();
  await expect(customer).toHaveURL(/\/status\//);
  await expect(customer.getByText('wartet auf unsere Bestätigung')).toBeVisible();

  const card = staff.getByRole('article', { name: 'Hanna Hungrig' });
  await expect(card).toContainText('1 × Rindsgulasch');
  await expectAccessible(staff);
  await card.getByRole('link', { name: /^Nr\./ }).click();
  await expect(staff.getByRole('region', { name: 'Produkte' })).toContainText('Gesamt13,50 €');
  await expect(staff.getByRole('region', { name: 'Kontakt' })).toContainText('hanna@example.com');

  // With HTTP cut off, only the subscription can bring the news.
  await customer.route(/\/(graphql|api)/, (route) => route.abort());
  await staff.getByRole('button', { name: 'Bestätigen' }).click();
  await expect(customer.getByText('wurde bestätigt und wird zubereitet')).toBeVisible();
  expect(frames.join()).toContain('"state":"CONFIRMED"');
  await expect(staff.getByRole('region', { name: 'Verlauf' })).toContainText(username);
  await expectAccessible(staff);

  await staff.getByRole('button', { name: 'Stornieren' }).click();
  await staff.getByLabel('Grund').fill('Das Gulasch ist aus.');
  await staff.getByRole('dialog').getByRole('button', { name: 'Stornieren' }).click();
  await expect(customer.getByText('Das Gulasch ist aus.')).toBeVisible();
  await expect(staff.getByRole('button', { name: 'Abschließen' })).toBeHidden();
});
