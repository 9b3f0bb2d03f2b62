import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import type { RestClient } from '../support/rest';
import { createBranch, dayInVienna, isOperation } from './shop';

test.use({ viewport: PHONE });

async function placeOrder(api: RestClient) {
  const branch = await createBranch(api);
  const order = await api.post<{ id: number; uid: string; hash: string }>('/orders', {
    branch: branch.id,
    firstName: 'Anna',
    lastName: 'Muster',
    legalInstructions: true,
    privacyPolicy: true,
    items: [{ product: branch.products[0]!.id, amount: 1 }],
  });
  return {
    ...order,
    path: `/status/${order.uid}/${order.hash}`,
    become: (action: string, body = {}) => api.post(`/orders/${order.id}/status/${action}`, body),
  };
}

test('follows an order by subscription, and asks for a rating at the end', async ({
  page,
  api,
}) => {
  const order = await placeOrder(api);
  let loads = 0;
  page.on('request', (request) => (loads += Number(isOperation(request, 'Status'))));
  await page.goto(order.path);
  const stage = page.locator('[aria-current=step]');
  await expect(stage).toHaveText('Bestätigung');
  await expect(page.getByText('Ticketnummer 1')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Anna');
  await expectAccessible(page);

  await order.become('confirm');
  await expect(stage).toHaveText('Zubereitung');
  await order.become('in-delivery');
  await expect(page.getByText('Ihre Bestellung ist abholbereit.')).toBeVisible();
  await order.become('completed');

  const send = page.getByRole('button', { name: 'Bewertung senden' });
  const comment = page.getByLabel('Kommentar');
  for (const name of ['Insgesamt', 'Essen', 'Service', 'Bestellvorgang']) {
    await expect(send).toBeDisabled();
    await expect(comment).toBeHidden();
    await page.getByRole('radiogroup', { name }).getByLabel('4 Sterne').check();
  }
  await comment.fill('Sehr fein');
  await expectAccessible(page);
  await send.click();
  await expect(page.getByText('Vielen Dank für Ihre Bewertung!')).toBeVisible();
  await expect(send).toBeHidden();
  expect(await api.get(`/orders/${order.id}`)).toMatchObject({ questionnaireRating: 4 });
  expect(loads).toBe(1);
});

test('polls while the socket is down, until the order is final', async ({ page, api }) => {
  const order = await placeOrder(api);
  await page.routeWebSocket(/graphql/, (socket) => socket.close());
  await page.clock.install();
  await page.goto(order.path);
  await expect(page.getByText('wartet auf unsere Bestätigung')).toBeVisible();

  await order.become('reject', { rejectionMessage: 'Die Suppe ist aus.' });
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('heading', { name: 'Storniert' })).toBeVisible();
  await expect(page.getByText('Ihre Bestellung wurde storniert.')).toBeVisible();
  await expect(page.getByText('Die Suppe ist aus.')).toBeVisible();

  let polls = 0;
  page.on('request', (request) => (polls += Number(isOperation(request, 'Status'))));
  await page.clock.fastForward(30_000);
  await expectAccessible(page);
  expect(polls).toBe(0);
});

test('a counter appointment confirms or cancels the order', async ({ page, api }) => {
  const counterAppointment = `${dayInVienna(3)}T10:00:00Z`;
  const answers = { 'Termin bestätigen': 'confirmed', 'Ablehnen und stornieren': 'canceled' };
  for (const [name, state] of Object.entries(answers)) {
    const order = await placeOrder(api);
    await page.goto(order.path);
    await api.put(`/orders/${order.id}`, { counterAppointment });
    const prompt = page.getByRole('heading', { name: 'Neuer Terminvorschlag' });
    await expect(prompt).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name }).click();
    await expect(prompt).toBeHidden();
    expect(await api.get(`/orders/${order.id}`)).toMatchObject({ state });
  }
});

test('a wrong link says so and stays on the storefront', async ({ page, api }) => {
  const order = await placeOrder(api);
  await page.goto(`/status/${order.uid}/falsch`);
  await expect(page.getByRole('heading', { name: 'Bestellung nicht gefunden' })).toBeVisible();
  await expectAccessible(page);
});
