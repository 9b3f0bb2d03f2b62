import { expect, expectAccessible, test } from '../support/fixtures';
import { button, deleteRecord, saveRecord, textbox } from '../support/office';

test('a product with options is built beside its preview, copied and deleted', async ({
  staffPage: page,
  api,
}) => {
  await page.goto('/backend#/products/new');
  await textbox(page, 'Name').fill('Flammkuchen');
  await button(page, 'Speichern').click();
  await expect(textbox(page, 'Bruttopreis')).toHaveAttribute('aria-invalid', 'true');
  await textbox(page, 'Bruttopreis').fill('9,5');
  await button(page, '10 %').first().click();
  await button(page, 'Neue Kategorie').click();
  await textbox(page.getByRole('dialog'), 'Name').fill('Aus dem Steinofen');
  await button(page, 'Anlegen').click();

  const preview = page.getByRole('region', { name: 'Vorschau' });
  await expect(preview).not.toContainText('Allergene');
  await page.getByLabel('Enthält keines der 14 Allergene').check();
  await expect(preview).toContainText('keine kennzeichnungspflichtigen');
  await page.getByLabel('G · Milch').check();

  await page.getByRole('radio', { name: 'Mit Optionen' }).check();
  await button(page, 'Frage hinzufügen').click();
  await textbox(page, 'Frage').fill('Größe');
  await textbox(page, 'Option').fill('Normal');
  await button(page, 'Option hinzufügen').click();
  await textbox(page, 'Option').last().fill('Groß');
  await textbox(page, 'Betrag').last().fill('2,40');
  await preview.getByRole('radio', { name: 'Groß' }).check();
  await expect(preview.getByRole('button', { name: 'Zum Warenkorb' })).toContainText('11,90');
  await expectAccessible(page);
  await saveRecord(page);
  expect(await api.find('/products', { name: 'Flammkuchen' })).toMatchObject({
    price: 9.5,
    tax: 10,
    allergens: ['G'],
    config: {
      parts: [{ name: 'Größe', options: [{ name: 'Normal' }, { name: 'Groß', value: 2.4 }] }],
    },
  });

  await button(page, 'Duplizieren').click();
  await expect(textbox(page, 'Name')).toHaveValue('Flammkuchen (Kopie)');
  await page.getByRole('radio', { name: 'Paket' }).check();
  await page.getByRole('combobox', { name: 'Produkt ins Paket legen' }).fill('Pommes');
  await page.getByRole('option', { name: 'Pommes frites' }).click();
  await textbox(page, 'Menge Pommes frites').fill('2');
  await expect(page.getByText('Einzeln kosten die Produkte 8,40')).toBeVisible();
  await expect(preview).toContainText('2 Stück Pommes frites');
  await saveRecord(page);
  await deleteRecord(page);
  await page.getByLabel('Produkte durchsuchen').fill('flammk');
  await expect(page.getByRole('row', { name: 'Flammkuchen' })).toHaveCount(1);
});

test('prices change in bulk after a preview', async ({ staffPage: page, api }) => {
  await api.post('/products', { name: 'Äpfel rot', price: 0.95, tax: 10 });
  await api.post('/products', { name: 'Äpfel grün', price: 4.5, tax: 10 });
  await page.goto('/backend#/products?q=äpfel');
  await page.getByLabel('Äpfel rot auswählen').check();
  await page.getByLabel('Äpfel grün auswählen').check();
  await expectAccessible(page);
  await button(page, 'Preise ändern').click();
  const dialog = page.getByRole('dialog');
  await textbox(dialog, 'Prozent').fill('5');
  await dialog.getByLabel('Runden').selectOption('Auf 0,05');
  await expect(dialog.getByRole('row', { name: 'Äpfel grün' })).toContainText('4,50 €4,75 €');
  await expectAccessible(page);
  await button(dialog, 'Übernehmen').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('row', { name: 'Äpfel rot' })).toContainText('1,00 €');

  await button(page, 'Mehr').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Als Excel-Datei exportieren' }).click();
  const workbook = await (await download).path();
  await page.getByRole('link', { name: 'Importieren' }).click();
  await page.getByLabel('Tabelle hochladen').setInputFiles(workbook);
  await expect(page.getByText('0 neu, 0 geändert')).toBeVisible();
});

test('a manager looks after categories and tags, and other roles cannot', async ({
  openPage,
  server,
  api,
}) => {
  const page = await openPage({ user: server.createUser('ROLE_MANAGER', 'mitte') });
  for (const path of ['/categories', '/tags']) {
    await page.goto(`/backend#${path}/new`);
    await textbox(page, 'Name').fill('Saisonal');
    await saveRecord(page);
    await textbox(page, 'Name').fill('Spargelzeit');
    await saveRecord(page);
    await expectAccessible(page);
    await api.find(path, { name: 'Spargelzeit' });
    await deleteRecord(page);
    await expect(page.getByRole('table')).toBeVisible();
    await expect(page.getByRole('row', { name: 'Spargelzeit' })).toBeHidden();
  }

  for (const role of ['ROLE_EDITOR', 'ROLE_EMPLOYEE']) {
    const other = await openPage({ user: server.createUser(role, 'mitte') });
    for (const path of ['/products', '/menus/1', '/import']) {
      await other.goto(`/backend#${path}`);
      await expect(other.getByRole('heading', { name: 'Keine Berechtigung' })).toBeVisible();
    }
    await expect(other.getByRole('link', { name: 'Produktkataloge' })).toBeHidden();
  }
});

test('a jar shows its price per kilogram', async ({ staffPage: page, api }) => {
  await page.goto('/backend#/products/new');
  await textbox(page, 'Name').fill('Waldhonig');
  await textbox(page, 'Bruttopreis').fill('5,90');
  await button(page, '10 %').first().click();
  await textbox(page, 'Füllmenge pro Stück').fill('250');
  await button(page, 'Speichern').click();
  const measure = page.getByRole('combobox', { name: 'Maß', exact: true });
  await expect(measure).toHaveAttribute('aria-invalid', 'true');
  await measure.selectOption('Gramm');
  await expect(page.getByRole('region', { name: 'Vorschau' })).toContainText('23,60 € / kg');
  await saveRecord(page);
  expect(await api.find('/products', { name: 'Waldhonig' })).toMatchObject({
    netContent: 250,
    netContentUnit: 'gram',
  });
});
