import { readFile } from 'node:fs/promises';
import { createBranch, soup } from './ordering/shop';
import { expect, expectAccessible, test } from './support/fixtures';
import { button, dialogButton, textbox } from './support/office';

test('an administrator finds a person, exports their data and anonymises it', async ({
  api,
  staffPage: page,
}) => {
  const branch = await createBranch(api, {}, { Speisen: [soup] });
  const email = `vergiss.mich.${branch.id}@example.com`;
  const digits = String(branch.id).padStart(7, '5');
  const place = () =>
    api.post('/orders', {
      branch: branch.id,
      firstName: 'Vera',
      lastName: 'Vergessen',
      email,
      phone: `+43677${digits}`,
      legalInstructions: true,
      privacyPolicy: true,
      items: [{ product: branch.products[0], amount: 1 }],
    });
  const ended = await place();
  await api.post(`/orders/${ended.id}/status/reject`);
  await place();
  const addresses: string[] = [];
  page.on('request', (request) => addresses.push(request.url()));

  await page.goto('/backend#/privacy');
  await button(page, 'Daten suchen').click();
  await expect(textbox(page, 'E-Mail')).toHaveAccessibleDescription(/oder eine Telefonnummer/);
  await textbox(page, 'Telefon').fill(`0677 / ${digits}`);
  await page.keyboard.press('Enter');
  const person = page.getByRole('region', { name: 'Gespeicherte Daten' });
  await expect(person).toContainText('2 Bestellungen · 0 Anfragen');
  await expect(person).toContainText(email);
  await expectAccessible(page);

  const downloading = page.waitForEvent('download');
  await button(page, 'Daten exportieren').click();
  const archive = await downloading;
  expect(archive.suggestedFilename()).toMatch(/^auskunft_[\d-]+\.zip$/);
  expect(await readFile(await archive.path(), 'latin1')).toContain('Auskunft.html');

  await button(page, 'Anonymisieren').click();
  await expect(page.getByRole('dialog')).toContainText('1 Bestellung läuft noch');
  await expectAccessible(page);
  await dialogButton(page, 'Endgültig anonymisieren').click();
  await expect(page.getByText('1 Bestellung anonymisiert')).toContainText('1 Bestellung folgt');
  expect(JSON.stringify(await api.get(`/orders/${ended.id}`))).not.toContain('Vergessen');

  await textbox(page, 'E-Mail').fill(email);
  await button(page, 'Daten suchen').click();
  await expect(person).toContainText('1 Bestellung ist bereits zum Anonymisieren vorgemerkt.');
  expect([...addresses, page.url()].join()).not.toMatch(new RegExp(`vergiss|${digits}`));
});

test.describe('with a shop of its own', () => {
  test.use({ shop: 'demo' });

  test('a retention period says what it would remove, and asks first', async ({
    api,
    staffPage: page,
  }) => {
    await page.goto('/backend#/settings/retention');
    await textbox(page, 'Anfragen löschen nach').fill('2');
    await expect(page.getByText(/Der nächste Lauf löscht 1 Anfrage aus der Zeit/)).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Speichern').click();
    await dialogButton(page, 'Abbrechen').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await api.get('/config')).toMatchObject({ formRequestRetentionDays: null });

    await button(page, 'Speichern').click();
    await expect(page.getByRole('dialog')).toContainText('löscht 1 Anfrage');
    await dialogButton(page, 'Anwenden').click();
    await expect(button(page, 'Speichern')).toBeHidden();
    expect(await api.get('/config')).toMatchObject({ formRequestRetentionDays: 2 });
  });
});
