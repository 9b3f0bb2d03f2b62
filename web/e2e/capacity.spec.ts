import {
  addToCart,
  createBranch,
  dayInVienna,
  expectThanks,
  fillCheckout,
  goToCheckout,
  submitButton,
} from './ordering/shop';
import { expect, expectAccessible, PHONE, test } from './support/fixtures';

test.use({ viewport: PHONE });

test('a tablet pauses and slows a branch, and a customer sees both at once', async ({
  api,
  server,
  page,
  openPage,
}) => {
  const branch = await createBranch(api, { isDineInEnabled: true });
  const key = server.run(['key', 'create', branch.path.slice(7), '--view', 'frontdesk']);
  const tablet = await openPage({ viewport: PHONE });
  await tablet.goto(`/screen/frontdesk#key=${key}`);
  await page.goto(branch.path);
  await addToCart(page, 'Frittatensuppe');

  const dialog = tablet.getByRole('dialog');
  const banners = tablet.getByRole('status', { name: 'Pause und Andrang' });
  await tablet.getByRole('button', { name: 'Pause & Andrang' }).click();
  await dialog.getByRole('button', { name: 'Pause', exact: true }).click();
  await dialog.getByLabel('Dine In').uncheck();
  await expectAccessible(tablet);
  await dialog.getByRole('button', { name: 'Pause starten' }).click();
  await expect(banners).toContainText(/Pause bis .*Uhr Takeaway/);

  const paused = 'Für Takeaway nehmen wir gerade keine Bestellungen an.';
  await expect(page.getByRole('status').filter({ hasText: paused })).toContainText(
    'Weiter geht es',
  );
  await goToCheckout(page);
  await fillCheckout(page);
  await expect(page.getByText(paused)).toHaveCount(2);
  await expect(submitButton(page)).toBeHidden();

  await banners.getByRole('button', { name: 'Beenden' }).click();
  await expect(submitButton(page)).toBeVisible();
  await tablet.getByRole('button', { name: 'Pause & Andrang' }).click();
  await dialog.getByRole('button', { name: '+30 Min.' }).click();
  await dialog.getByRole('button', { name: 'Wartezeit verlängern' }).click();
  await expect(page.getByText(/etwa 30\sMinuten länger/)).toBeVisible();
  await submitButton(page).click();
  await expectThanks(page);
  await expect(page.getByText(/etwa 30\sMinuten länger/)).toBeVisible();

  await expectAccessible(tablet);
  await tablet.getByRole('button', { name: 'Zeit zusagen' }).click();
  await expect(dialog.getByRole('button', { name: '50 Min.', pressed: true })).toBeVisible();
});

test('a limit set in the branch form takes a full slot off the offer', async ({
  api,
  page,
  staffPage,
}) => {
  const [day, open] = [dayInVienna(3), { from: '12:00', to: '13:00' }];
  const openingHours = [{ type: 'once', date: day, ...open }];
  const branch = await createBranch(api, { isPreorderEnabled: true, openingHours });
  await staffPage.goto(`/backend#/branches/${branch.id}`);
  await staffPage.getByRole('switch', { name: /je Zeitfenster/ }).check();
  await staffPage.getByLabel('Plätze für Takeaway').fill('1');
  await staffPage.getByRole('button', { name: 'Speichern' }).click();
  await expect
    .poll(async () => (await api.get(`/branches/${branch.id}`)).slotCapacity)
    .toEqual({ minutes: 15, takeaway: 1, delivery: null, dineIn: null });

  await page.goto(branch.path);
  await addToCart(page, 'Frittatensuppe');
  await goToCheckout(page);
  await fillCheckout(page);
  const appointment = page.getByRole('button', { name: /^Wunschtermin/ });
  const save = page.getByRole('button', { name: 'Speichern' });
  await appointment.click();
  await save.click();
  await expect(page.getByText('Verfügbar: 12:00–13:00 Uhr')).toBeVisible();
  await save.click();

  const { appointmentSlots } = await api.graphql<{ appointmentSlots: { slots: string[] } }>(
    `{ appointmentSlots(input: {branch: "${branch.path.slice(7)}", type: TAKEAWAY}, date: "${day}") { slots } }`,
  );
  await api.post('/orders/enter', {
    branch: branch.id,
    lastName: 'Schneller',
    appointmentDate: appointmentSlots.slots[1],
    items: [{ product: branch.products[0]?.id, amount: 1 }],
  });
  await submitButton(page, 'Vorbestellung abschicken').click();
  await expect(page.getByRole('alert').first()).toContainText(/ausgebucht.*um 12:15 Uhr/);

  await appointment.click();
  await save.click();
  await expect(page.getByText('Verfügbar: 12:15–13:00 Uhr')).toBeVisible();
  await save.click();
  await submitButton(page, 'Vorbestellung abschicken').click();
  await expectThanks(page);
});
