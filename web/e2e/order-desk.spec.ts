import { parseDateTime } from '@internationalized/date';
import type { Page, WebSocketRoute } from '@playwright/test';
import { createBranch, dayInVienna, soup } from './ordering/shop';
import { expect, expectAccessible, PHONE, test } from './support/fixtures';
import { button, dialogButton, textbox } from './support/office';
import type { RestClient } from './support/rest';
import type { Server } from './support/server';

async function createDesk(api: RestClient, server: Server) {
  const categories = { Speisen: [soup], Getränke: [{ name: 'Apfelsaft', price: 3, tax: 20 }] };
  const branch = await createBranch(api, { isPreorderEnabled: true }, categories);
  const identifier = branch.path.replace('/store/', '');
  return {
    id: branch.id,
    identifier,
    link: (view: 'frontdesk' | 'backoffice') =>
      `/screen/${view === 'backoffice' ? 'kitchen' : view}#key=` +
      server.run(['key', 'create', identifier, '--view', view]),
    order: (fields = {}) =>
      api.post('/orders', {
        branch: branch.id,
        firstName: 'Anna',
        lastName: 'Muster',
        phone: '+436641234567',
        legalInstructions: true,
        privacyPolicy: true,
        items: branch.products.map(({ id }) => ({ product: id, amount: 2 })),
        ...fields,
      }),
  };
}

async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.getByText('Live', { exact: true })).toBeVisible();
  return page;
}

const cardIn = (page: Page, column: string, ticket = 1) =>
  page.getByRole('region', { name: column }).getByRole('article', { name: `Nr. ${ticket}` });

const news = (page: Page) => page.getByRole('status', { name: 'Neuigkeiten' });

const inVienna = (local: string) =>
  parseDateTime(local).toDate('Europe/Vienna').toISOString().replace('.000', '');

test('an order appears on board, frontdesk and kitchen at once, and moves through them', async ({
  api,
  server,
  openPage,
}) => {
  const desk = await createDesk(api, server);
  const user = server.createUser('ROLE_EMPLOYEE', desk.identifier);
  const board = await open(await openPage({ user }), '/backend#/orders');
  const frontdesk = await open(await openPage(), desk.link('frontdesk'));
  const kitchen = await open(await openPage(), desk.link('backoffice'));
  await expect(kitchen).toHaveURL(/\/screen\/kitchen$/);

  const order = await desk.order({ comment: 'Ohne Schnittlauch, sonst 0664 1234567' });
  for (const page of [board, frontdesk, kitchen]) {
    await expect(cardIn(page, 'Neu')).toContainText('2 × Frittatensuppe');
  }
  await expect(cardIn(frontdesk, 'Neu')).toContainText(/Anna Muster.*Barzahlung offen16,00/);
  await expect(cardIn(kitchen, 'Neu')).toContainText('Ohne Schnittlauch');
  await expect(cardIn(kitchen, 'Neu')).not.toContainText(/Muster|1234567|€|Bestätigen/);
  await expect(button(board, 'Gesehen')).toBeVisible();
  await expectAccessible(frontdesk);

  await button(frontdesk, 'Zeit zusagen').click();
  await dialogButton(frontdesk, '30 Min.').click();
  await expectAccessible(frontdesk);
  await dialogButton(frontdesk, 'Bestätigen').click();
  await expect(cardIn(board, 'In Arbeit')).toContainText(/in (29|3\d)\sMin\./);
  await expect(button(board, 'Gesehen')).toBeHidden();

  await button(kitchen, 'Gesehen').click();
  await api.put(`/orders/${order.id}/items/0`, { amount: 3 });
  await expect(news(kitchen)).toContainText('Geändert: Nr. 1');

  await button(kitchen, 'Abholbereit').click();
  await cardIn(frontdesk, 'Bereit').getByRole('button', { name: 'Kassiert' }).click();
  for (const page of [board, frontdesk, kitchen]) {
    await expect(page.getByRole('article')).toHaveCount(0);
  }
  expect(await api.get(`/orders/${order.id}`)).toMatchObject({ state: 'completed', isPaid: true });

  await board.getByRole('link', { name: 'Telefonbestellung' }).click();
  await expect(board.getByRole('heading', { name: 'Telefonbestellung' })).toBeVisible();
  await desk.order();
  await expect(news(board)).toContainText('Neu: Nr. 2');
});

test('rings until someone reacts, warns while offline and catches up afterwards', async ({
  page,
  api,
  server,
}) => {
  const desk = await createDesk(api, server);
  const sockets: WebSocketRoute[] = [];
  let isOffline = false;
  await page.route('/graphql', (route) => (isOffline ? route.abort() : route.continue()));
  await page.routeWebSocket('/graphql', async (socket) => {
    if (isOffline) return socket.close();
    sockets.push(socket);
    socket.connectToServer();
  });
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.notes = String(Number(document.body.dataset.notes ?? 0) + 1);
      start.call(this, when);
    };
  });
  const cancelled = await desk.order();
  await open(page, desk.link('frontdesk'));
  await page.getByRole('heading', { level: 1 }).click();
  const chimes = async () => Number(await page.locator('body').getAttribute('data-notes')) / 3;
  await expect.poll(chimes, { timeout: 20_000 }).toBeGreaterThan(1);

  isOffline = true;
  await Promise.all(sockets.map((socket) => socket.close()));
  await expect(page.getByRole('alert')).toContainText('Keine Verbindung');
  await api.post(`/orders/${cancelled.id}/status/cancel`);
  const placed = await desk.order();
  await expect(cardIn(page, 'Neu', 1)).toBeVisible();

  isOffline = false;
  await expect(page.getByText('Live', { exact: true })).toBeVisible({ timeout: 30_000 });
  await expect(cardIn(page, 'Neu', 2)).toBeVisible();
  await expect(cardIn(page, 'Neu', 1)).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();

  await expect(news(page)).toContainText('Neu: Nr. 2');
  await button(page, 'Gesehen').click();
  await expect(button(page, 'Gesehen')).toBeHidden();
  await api.delete(`/orders/${placed.id}`);
  await expect(page.getByRole('article')).toHaveCount(0);
});

test('keeps pre-orders apart in the branch’s time, on a device in New York with a wrong clock', async ({
  api,
  server,
  openPage,
}) => {
  const desk = await createDesk(api, server);
  const day = dayInVienna(2);
  const shownDay = day.split('-').reverse().join('.');
  const preorder = await desk.order({ appointmentDate: inVienna(`${day}T20:00`) });
  const page = await openPage({ timezoneId: 'America/New_York' });
  await page.clock.setSystemTime(Date.now() - 80 * 24 * 60 * 60 * 1000);
  await open(page, desk.link('frontdesk'));

  const card = cardIn(page, 'Vorbestellt').first();
  await expect(card).toContainText(`${shownDay} 20:00`);
  await expect(card).toContainText(/gerade eben|seit \d\sMin/);
  await expect(page.getByRole('region', { name: 'Neu' }).getByRole('article')).toHaveCount(0);

  await button(page, 'Weitere Aktionen').click();
  await page.getByRole('menuitem', { name: 'Anderen Termin vorschlagen' }).click();
  await dialogButton(page, '45 Min.').click();
  await dialogButton(page, 'Vorschlagen').click();
  await expect(card).toContainText(`${shownDay} 20:45 Uhr vorgeschlagen`);
  expect(await api.get(`/orders/${preorder.id}`)).toMatchObject({
    counterAppointment: inVienna(`${day}T20:45`),
  });

  const year = new Date().getFullYear() + 1;
  await api.post(`/orders/${preorder.id}/status/confirm`, {
    appointment: `${year}-07-01T10:00:00Z`,
  });
  await expect(card).toContainText(`01.07.${year} 12:00`);
});

test('a manager connects a tablet, narrows it to a department and revokes it', async ({
  api,
  server,
  openPage,
}) => {
  const desk = await createDesk(api, server);
  const menus = await api.get<{ catalog: { category: unknown }[] }[]>(`/branches/${desk.id}/menus`);
  for (const [index, name] of ['Herd', 'Bar'].entries()) {
    const categories = [menus[0]?.catalog[index]?.category];
    await api.post('/departments', { name, branch: desk.id, categories });
  }
  await desk.order();

  const office = await openPage({ user: server.createUser('ROLE_MANAGER', desk.identifier) });
  await office.goto('/backend#/order-views');
  const keys = office.getByRole('region', { name: 'Thekenansicht' });
  await keys.getByRole('button', { name: 'Schlüssel erstellen' }).click();
  await office.getByRole('textbox', { name: 'Gerät' }).fill('Kassa');
  await dialogButton(office, 'Erstellen').click();
  const link = await textbox(office, 'Link').inputValue();
  await expectAccessible(office);
  await dialogButton(office, 'Fertig').click();

  const tablet = await open(await openPage({ viewport: PHONE }), link);
  await tablet.getByLabel('Abteilung').selectOption('Bar');
  await button(tablet, 'Anzeige und Ton').click();
  await tablet.getByRole('switch', { name: 'Kundendaten anzeigen' }).uncheck();
  await tablet.reload();
  await expect(cardIn(tablet, 'Neu')).toContainText('Apfelsaft+ 1 Position anderer Abteilungen');
  await expect(cardIn(tablet, 'Neu')).not.toContainText(/Frittatensuppe|Muster/);
  expect(await tablet.evaluate(() => localStorage.getItem('showCustomerData'))).toBe('0');

  await button(office, 'Kassa widerrufen').click();
  await dialogButton(office, 'Widerrufen').click();
  await expect(tablet.getByRole('alert')).toContainText('wurde widerrufen');
  await expect(tablet.getByRole('article')).toHaveCount(0);
  await expect(tablet).toHaveURL(/\/screen\/frontdesk$/);
  await expectAccessible(tablet);
});
