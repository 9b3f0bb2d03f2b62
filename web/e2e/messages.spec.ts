import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { button, dialogButton, save, textbox } from './support/office';

/** Takes seven.io's messages and push messages. What is inside the latter is for the Go tests. */
async function startCarrier() {
  const received = { texts: [] as string[], pushes: 0 };
  function answer(request: IncomingMessage, body: string) {
    if (request.url !== '/api/sms') {
      received.pushes++;
      return '';
    }
    if (request.headers['x-api-key'] !== 'richtig') return '900';
    received.texts.push(new URLSearchParams(body).get('text') ?? '');
    return '{"success":"100"}';
  }
  const server = createServer(async (request, response) => {
    response.end(answer(request, await text(request)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { received, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** A browser's own push service is out of reach, so the page is handed a local subscription. */
async function offerSubscription(page: Page, endpoint: string) {
  const keys = { p256dh: [...createECDH('prime256v1').generateKeys()], auth: [...randomBytes(16)] };
  await page.addInitScript(
    ({ endpoint, keys }) => {
      const getKey = (name: keyof typeof keys) => new Uint8Array(keys[name]).buffer;
      Object.defineProperty(Notification, 'permission', { value: 'granted' });
      Object.assign(Notification, { requestPermission: async () => 'granted' });
      Object.assign(PushManager.prototype, {
        getSubscription: async () => null,
        subscribe: async () => ({ endpoint, getKey }),
      });
    },
    { endpoint, keys },
  );
}

/** Hands the back office's worker a push message, and returns the notification that it shows. */
async function deliverToWorker(page: Page, message: object) {
  const worker = page.context().serviceWorkers()[0]!;
  const shown = await worker.evaluateHandle(() => {
    const calls: unknown[] = [];
    const showNotification = async (...call: unknown[]) => void calls.push(...call);
    Object.assign(ServiceWorkerRegistration.prototype, { showNotification });
    return calls;
  });
  const devtools = await page.context().newCDPSession(page);
  const registrationId = await new Promise<string>((resolve) => {
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId);
    });
    void devtools.send('ServiceWorker.enable');
  });
  const delivery = { origin: new URL(page.url()).origin, data: JSON.stringify(message) };
  await devtools.send('ServiceWorker.deliverPushMessage', { ...delivery, registrationId });
  await expect.poll(() => shown.jsonValue()).not.toEqual([]);
  return shown.jsonValue();
}

test.use({ serviceWorkers: 'allow' });

test('an owner sets up SMS and push, and resends a confirmation', async ({ page, startServer }) => {
  const { url, received } = await startCarrier();
  const env = { THEKE_SEVEN_URL: url, THEKE_TWILIO_URL: url, THEKE_PUSH_URL: url };
  const server = await startServer({ env });
  const { api } = server;
  await page.request.post(`${server.url}/api/login`, { data: server.createUser('ROLE_ADMIN') });
  await offerSubscription(page, `${url}/push/1`);
  const open = (path: string) => page.goto(`${server.url}/backend#${path}`);

  await open('/settings/sms');
  await page.getByLabel('SMS-Anbieter').selectOption('seven.io');
  await page.getByRole('switch', { name: 'SMS verschicken' }).check();
  for (const key of ['falsch', 'richtig']) {
    await textbox(page, 'seven.io-API-Schlüssel').fill(key);
    await save(page);
    await button(page, 'Test-SMS senden').click();
    await textbox(page, 'Handynummer').fill('+436641234567');
    await dialogButton(page, 'Senden').click();
    if (key === 'falsch') {
      await expect(page.getByRole('dialog')).toContainText('Zugangsdaten abgelehnt (Code 900)');
      await dialogButton(page, 'Abbrechen').click();
    }
  }
  await expect(page.getByText('Test-SMS an +436641234567 gesendet')).toBeVisible();
  await expectAccessible(page);

  const branch = await api.find('/branches', { identifier: 'mitte' });
  const device = await api.post('/devices', {
    identifier: 'handy',
    name: 'Handy',
    protocol: 'webPush',
    branch: branch.id,
  });
  await open(`/devices/${device.id}`);
  await button(page, 'Auf diesem Gerät benachrichtigen').click();
  await expect(page.getByText('Dieser Browser wird benachrichtigt')).toBeVisible();
  await button(page, 'Testbenachrichtigung').click();
  await expect(page.getByText('Testbenachrichtigung gesendet')).toBeVisible();
  expect(received.pushes).toBeGreaterThan(0);
  await expectAccessible(page);
  const message = { title: 'Neue Bestellung', body: 'Takeaway', path: '/backend#/orders/1' };
  expect(await deliverToWorker(page, message)).toMatchObject([
    message.title,
    { body: message.body, data: { path: message.path } },
  ]);

  const product = await api.find('/products', { name: 'Zwickl' });
  const order = await api.post('/orders', {
    branch: branch.id,
    items: [{ product: product.id, amount: 1 }],
    firstName: 'Anna',
    lastName: 'Muster',
    email: 'anna@example.com',
    phone: '+436641234567',
    paymentMethod: 'cash',
    legalInstructions: true,
    privacyPolicy: true,
  });
  await open(`/orders/${order.id}`);
  const card = page.getByRole('region', { name: 'Nachrichten' });
  await expect(button(page, 'E-Mail erneut senden')).toBeDisabled();
  await expect(card).toContainText('Es ist kein E-Mail-Server eingerichtet.');
  await button(page, 'SMS erneut senden').click();
  await expect(card.getByText('Gesendet', { exact: true })).toHaveCount(2);
  expect(received.texts.filter((sms) => sms.includes(String(order.hash)))).toHaveLength(2);
  await expectAccessible(page);
});
