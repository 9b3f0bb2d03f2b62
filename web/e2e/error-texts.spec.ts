import type { Page } from '@playwright/test';
import { createTeam } from './staff/team';
import { expect, test } from './support/fixtures';
import { button, dialogButton } from './support/office';
import { createBranch } from './ordering/shop';

const cutOff = (page: Page) => page.route('/graphql', (route) => route.abort());

const expectText = (page: Page, text: string) => expect(page.getByText(text).first()).toBeVisible();

const loadFailures = {
  '/dashboard': 'Statistik konnte nicht geladen werden.',
  '/settings/general': 'Konfiguration konnte nicht geladen werden.',
  '/account': 'Aktiver Benutzer konnte nicht geladen werden.',
  '/users/2': 'Benutzer konnte nicht geladen werden.',
  '/divisions': 'Organisationen konnten nicht geladen werden.',
  '/branches': 'Filialen konnten nicht geladen werden.',
  '/menus': 'Produktkataloge konnten nicht geladen werden.',
  '/sites': 'Seiten konnten nicht geladen werden.',
  '/sites/1': 'Seite konnte nicht geladen werden.',
  '/blocks': 'Inhalte konnten nicht geladen werden.',
  '/navigations': 'Navigationen konnten nicht geladen werden.',
  '/donatees': 'Spendenempfänger konnten nicht geladen werden.',
  '/time-sheets': 'Aktivitäten konnten nicht geladen werden.',
  '/shifts': 'Arbeitsplanung konnte nicht geladen werden.',
  '/leave': 'Urlaubskonten konnten nicht geladen werden.',
  '/projects': 'Projekte konnten nicht geladen werden.',
  '/tasks': 'Aufgaben konnten nicht geladen werden.',
  '/signage/segments': 'Filmsequenzen konnten nicht geladen werden.',
  '/signage/streams': 'Streams konnten nicht geladen werden.',
  '/signage/devices': 'TVs konnten nicht geladen werden.',
};

test('without its server, each screen of the back office says what it could not load', async ({
  staffPage: page,
}) => {
  await page.goto('/backend#/tags');
  await expect(page.getByRole('heading', { name: 'Tags', level: 1 })).toBeVisible();
  await cutOff(page);

  for (const [path, text] of Object.entries(loadFailures)) {
    await page.goto(`/backend#${path}`);
    await expect.soft(page.getByText(text, { exact: true }).first(), path).toBeVisible();
  }
});

test('an action that does not reach the server says what failed', async ({
  page,
  staffPage: office,
  api,
  server,
}) => {
  const branch = await createBranch(api);
  const order = await api.post('/orders', {
    branch: branch.id,
    items: [{ product: branch.products[0]!.id, amount: 1 }],
    firstName: 'Anna',
    lastName: 'Muster',
    email: 'anna@example.com',
    paymentMethod: 'cash',
    legalInstructions: true,
    privacyPolicy: true,
  });
  await api.post(`/orders/${order.id}/status/confirm`, {});

  await test.step('staff', async () => {
    await office.goto(`/backend#/orders/${order.id}`);
    await button(office, 'Drucken').click();
    await expect(office.getByRole('menuitem', { name: 'Im Browser drucken' })).toBeVisible();
    await cutOff(office);
    await office.getByRole('menuitem', { name: 'Im Browser drucken' }).click();
    await expectText(office, 'Beleg konnte nicht gedruckt werden.');
    await button(office, 'Abholbereit').press('Enter');
    await expectText(office, 'Bestellstatus konnte nicht geändert werden.');
    await button(office, 'Stornieren').press('Enter');
    await dialogButton(office, 'Stornieren').click();
    await expectText(office, 'Bestellung konnte nicht storniert werden.');
  });

  await test.step('the customer', async () => {
    await api.post(`/orders/${order.id}/status/completed`, {});
    await page.goto(`/status/${String(order.uid)}/${String(order.hash)}`);
    for (const name of ['Insgesamt', 'Essen', 'Service', 'Bestellvorgang']) {
      await page.getByRole('radiogroup', { name }).getByLabel('4 Sterne').check();
    }
    await cutOff(page);
    await button(page, 'Bewertung senden').click();
    await expectText(page, 'Bewertung konnte nicht gesendet werden.');
    await page.unrouteAll();
  });

  await test.step('the time clock', async () => {
    await page.goto((await createTeam(server)).clockLink());
    const steps = {
      Kommen: 'gestartet',
      Pause: 'pausiert',
      Weiter: 'fortgesetzt',
      Gehen: 'beendet',
    };
    for (const [label, verb] of Object.entries(steps)) {
      await expect(button(page, label)).toBeEnabled();
      await cutOff(page);
      await button(page, label).click();
      await expectText(page, `Aktivität konnte nicht ${verb} werden.`);
      await page.unrouteAll();
      await button(page, label).click();
    }
  });
});
