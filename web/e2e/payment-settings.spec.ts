import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createBranch } from './ordering/shop';
import { expect, expectAccessible, test as base } from './support/fixtures';
import { button, dialogButton, save } from './support/office';

const KEY = 'sk_test_richtig';

/** The shop talks to a Stripe that knows one key and no session. */
const test = base.extend({
  server: async ({ startServer }, use) => {
    const stripe = createServer(({ headers }, response) => {
      response.writeHead(headers.authorization === `Bearer ${KEY}` ? 404 : 401).end('{}');
    }).listen(0, '127.0.0.1');
    await once(stripe, 'listening');
    const { port } = stripe.address() as AddressInfo;
    await use(await startServer({ env: { THEKE_STRIPE_URL: `http://127.0.0.1:${port}` } }));
    stripe.close();
  },
});

test('a wrong key is noticed, reported and put right', async ({ staffPage: page, api, server }) => {
  await page.goto('/backend#/settings/payment');
  const card = page.getByRole('region', { name: 'Stripe' });
  const key = card.getByLabel('Geheimer Stripe-Schlüssel', { exact: true });
  const check = card.getByRole('button', { name: 'Verbindung prüfen' });
  await expect(card).toContainText('Simuliert');
  await expect(card.getByLabel('Webhook-Adresse')).toHaveValue(
    `${server.url}/api/payments/stripe/webhook`,
  );
  await key.fill('sk_test_falsch');
  await card.getByLabel('Stripe-Webhook-Geheimnis', { exact: true }).fill('whsec_geheim');
  await save(page);
  await expect(key).toHaveValue('');
  await check.click();
  await expect(card.getByRole('alert')).toContainText('Stripe hat die Zugangsdaten abgelehnt.');
  await expectAccessible(page);

  const branch = await createBranch(api, { isStripeEnabled: true });
  const checkout = api.post('/orders', {
    branch: branch.id,
    items: [{ product: branch.products[0], amount: 1 }],
    paymentMethod: 'stripe',
    firstName: 'Anna',
    lastName: 'Muster',
    legalInstructions: true,
    privacyPolicy: true,
  });
  await expect(checkout).rejects.toThrow('Die Online-Zahlung ist gerade nicht möglich.');

  await key.fill(KEY);
  await save(page);
  await check.click();
  await expect(card).toContainText('Stripe ist erreichbar');

  await page.goto('/backend#/');
  const alerts = page.getByRole('region', { name: 'Zahlungen, die Sie prüfen sollten' });
  await alerts.getByRole('link', { name: /öffnen$/ }).click();
  await button(page, 'Erledigt').click();
  await dialogButton(page, 'Erledigt').click();
  await expect(button(page, 'Erledigt')).toHaveCount(0);
  expect(await api.get('/payment-alerts')).toEqual([]);
});
