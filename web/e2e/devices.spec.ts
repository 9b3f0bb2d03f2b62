import { createBranch } from './ordering/shop';
import { expect, expectAccessible, test } from './support/fixtures';
import { button, dialogButton, save, textbox } from './support/office';
import { startPrinter } from './support/printer';
import type { RestClient, Row } from './support/rest';

async function openShop(api: RestClient) {
  const branch = await createBranch(api);
  const order = () =>
    api.post('/orders', {
      branch: branch.id,
      items: [{ product: branch.products[0], amount: 2 }],
      firstName: 'Anna',
      lastName: 'Muster',
      paymentMethod: 'cash',
      legalInstructions: true,
      privacyPolicy: true,
    });
  return { id: branch.id, order };
}

test('an owner connects a printer, and it prints her orders', async ({ staffPage: page, api }) => {
  const printer = await startPrinter();
  const branch = await openShop(api);
  const log = page.getByRole('region', { name: 'Log' }).getByRole('listitem');

  await page.goto('/backend#/devices/new');
  await textbox(page, 'Name').fill('Küche Süd');
  await page.getByLabel('Filiale').selectOption(String(branch.id));
  await textbox(page, 'Adresse des Druckers').fill('bon drucker');
  await button(page, 'Speichern').click();
  await expect(textbox(page, 'Adresse des Druckers')).toHaveAccessibleDescription(
    /IP-Adresse oder Namen/,
  );
  await textbox(page, 'Adresse des Druckers').fill(printer.address);
  await save(page);

  await test.step('a test print, with the printer off and on', async () => {
    printer.isOn = false;
    await button(page, 'Testdruck').click();
    await expect(page.getByText(/^Test nicht erfolgreich\. Der Drucker ist nicht/)).toBeVisible();
    printer.isOn = true;
    await button(page, 'Erneut versuchen').click();
    await expect(log).toHaveText([/Test Zugestellt/, /Test Fehlgeschlagen/]);
    await expect(page.getByText('Bereit', { exact: true })).toBeVisible();
    expect(printer.tickets).toEqual([expect.stringContaining('Testdruck')]);
    await expectAccessible(page);
  });

  await test.step('an order prints by itself, again on request, and in the browser', async () => {
    await branch.order();
    await log.getByRole('link', { name: 'Bon Nr. 1' }).click();
    await expect.poll(() => printer.tickets[1]).toContain('Frittatensuppe');

    await button(page, 'Drucken').click();
    await page.getByRole('menuitem', { name: 'Küche Süd' }).click();
    await expect.poll(() => printer.tickets[2]).toContain('KOPIE');

    await page.evaluate(() => void (window.print = () => undefined));
    await button(page, 'Drucken').click();
    await page.getByRole('menuitem', { name: 'Im Browser drucken' }).click();
    await page.emulateMedia({ media: 'print' });
    const ticket = page.getByRole('article', { name: 'Bon' });
    await expect(ticket).toContainText(/2 × Frittatensuppe\s*10,00 €.*Kein Kassenbeleg/);
    await expect(page.getByRole('heading')).toHaveCount(0);
  });
  printer.stop();
});

test('a printer behind a router fetches its test print', async ({ staffPage: page, api }) => {
  const branch = await createBranch(api);
  const fields = { identifier: `star-${branch.id}`, protocol: 'cloudprnt', branch: branch.id };
  await page.goto(`/backend#/devices/${(await api.post('/devices', fields)).id}`);

  await button(page, 'Abrufadresse erzeugen').click();
  const url = await textbox(page, 'Abrufadresse').inputValue();
  await dialogButton(page, 'Fertig').click();
  await button(page, 'Testdruck').click();
  const entry = page.getByRole('region', { name: 'Log' }).getByRole('listitem');
  await expect(entry).toContainText('Wartet');

  await fetch(url, { method: 'POST', body: JSON.stringify({ statusCode: '200%20OK' }) });
  expect(await (await fetch(`${url}?type=text/plain`)).text()).toContain('Testdruck');
  await fetch(`${url}?code=200%20OK`, { method: 'DELETE' });
  await expect(entry).toContainText('Zugestellt');
  await expect(page.getByText('Bereit', { exact: true })).toBeVisible();
});

test('a ticket outlives a printer that is off and a killed server', async ({ startServer }) => {
  test.slow();
  const printer = await startPrinter();
  const first = await startServer();
  const branch = await openShop(first.api);
  await first.api.post('/devices', {
    identifier: 'bon',
    address: printer.address,
    branch: branch.id,
  });

  printer.isOn = false;
  await branch.order();
  await branch.order();
  await expect.poll(() => first.api.get<Row[]>('/failed-jobs')).toHaveLength(1);
  await first.kill();

  await startServer({ dataDir: first.dataDir });
  printer.isOn = true;
  await expect
    .poll(() => printer.tickets, { timeout: 120_000, intervals: [250] })
    .toEqual([expect.stringContaining('Nr. 1\n'), expect.stringContaining('Nr. 2\n')]);
  printer.stop();
});
