import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, expectAccessible, test } from './support/fixtures';
import { button, deleteRecord, dialogButton, save, textbox } from './support/office';

/** A partner's server on loopback, which keeps the type of each message. */
async function startReceiver() {
  const heard: string[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      heard.push((JSON.parse(body) as { type: string }).type);
      response.writeHead(204).end();
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { heard, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/kassa` };
}

test('an owner connects a partner with a token and a webhook', async ({
  staffPage: page,
  api,
  request,
}) => {
  const dialog = page.getByRole('dialog');

  await test.step('a token whose first query works until it is revoked', async () => {
    await page.goto('/backend#/tokens');
    await button(page, 'Token erstellen').first().click();
    await textbox(page, 'Name').fill('Buchhaltung');
    await dialogButton(page, 'Erstellen').click();
    await expect(dialog.getByText('mindestens einen Bereich').first()).toBeVisible();
    await dialog.getByRole('radiogroup', { name: 'Bestellungen' }).getByText('Lesen').click();
    await expectAccessible(page);
    await dialogButton(page, 'Erstellen').click();

    const command = await page.getByRole('group', { name: 'Erste Abfrage' }).innerText();
    const [, url = '', authorization = '', firstQuery = ''] =
      /curl (\S+).*Authorization: (.+?)'.*-d '(.+)'/s.exec(command) ?? [];
    const headers = { authorization, 'content-type': 'application/json' };
    const ask = async (data: string) => (await request.post(url, { headers, data })).text();
    expect(await ask(firstQuery)).toContain('"totalGross"');
    expect(await ask('{"query": "{ users { totalCount } }"}')).toContain('USERS_READ');

    await dialogButton(page, 'Fertig').click();
    await expect(page.getByRole('listitem').filter({ hasText: 'Buchhaltung' })).toContainText(
      'Bestellungen lesen',
    );
    await button(page, 'Buchhaltung widerrufen').click();
    await dialogButton(page, 'Widerrufen').click();
    await expect(button(page, 'Buchhaltung widerrufen')).toBeHidden();
    expect(await ask(firstQuery)).toContain('UNAUTHENTICATED');
  });

  await test.step('a webhook into the own network, once the settings allow it', async () => {
    const receiver = await startReceiver();
    const fillIn = async () => {
      await page.goto('/backend#/webhooks');
      await button(page, 'Webhook anlegen').first().click();
      await textbox(page, 'Name').fill('Kassa im Lokal');
      await textbox(page, 'Adresse').fill(receiver.url);
      await dialog.getByRole('checkbox', { name: 'Kategorie angelegt' }).check();
      await dialogButton(page, 'Anlegen').click();
    };
    await fillIn();
    await expect(textbox(page, 'Adresse')).toHaveAccessibleDescription(/privaten Netz/);
    await dialogButton(page, 'Abbrechen').click();
    await page.goto('/backend#/settings/api');
    await page.getByRole('switch', { name: 'Ziele in privaten Netzen erlauben' }).check();
    await save(page);
    await fillIn();
    await expect(dialog.getByText(/^whsec_/)).toBeVisible();
    await dialogButton(page, 'Fertig').click();

    const log = page.getByRole('region', { name: 'Zustellungen' }).getByRole('listitem');
    await button(page, 'Test senden').click();
    await expect(log).toHaveText([/Test Zugestellt/]);
    await api.post('/categories', { name: 'Für die Kassa' });
    await expect(log.first()).toHaveText(/Kategorie angelegt Zugestellt/);
    await button(page, 'Erneut senden').first().click();
    await expect
      .poll(() => receiver.heard)
      .toEqual(['ping', 'category.created', 'category.created']);
    await expectAccessible(page);

    await deleteRecord(page);
    await api.post('/config', { allowPrivateWebhookTargets: false });
  });
});
