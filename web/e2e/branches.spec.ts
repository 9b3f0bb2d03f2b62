import { expect, expectAccessible, test } from './support/fixtures';
import { button, deleteRecord, dialogButton, save, textbox } from './support/office';

test.use({ shop: 'empty' });

test('a branch is set up with hours and delivery areas', async ({ staffPage: page, api }) => {
  await page.goto('/backend#/branches/new');
  await textbox(page, 'Name').fill('Am Markt');
  await page.getByRole('switch', { name: 'Lieferung', exact: true }).check();
  await save(page);
  await expect(
    page.getByText('Ohne Öffnungszeiten ist die Filiale immer geschlossen.'),
  ).toBeVisible();

  await page.getByRole('switch', { name: 'Montag' }).check();
  await textbox(page, 'Montag von').fill('730');
  await textbox(page, 'Montag bis').fill('2');
  await expect(page.getByText('endet am nächsten Tag')).toBeVisible();
  await button(page, 'Montag auf andere Tage übertragen').click();
  await page.getByRole('menuitem', { name: 'Auf alle Tage übertragen' }).click();
  await button(page, 'Sondertag').click();
  await textbox(page, 'Datum').fill('24.12.2040');
  await dialogButton(page, 'Hinzufügen').click();
  await page.getByRole('switch', { name: '24.12.2040' }).check();
  await textbox(page, 'Bestellbar ab: Datum').fill('1.7.2027');
  await textbox(page, 'Bestellbar ab: Uhrzeit').fill('12');

  for (const name of ['1010', '1070']) {
    await button(page, 'Liefergebiet').click();
    await textbox(page, 'Gebiet').last().fill(name);
  }
  const fee = textbox(page, 'Liefergebühr').last();
  await fee.fill('2,5,0');
  await button(page, 'Speichern').click();
  await expect(fee).toHaveAccessibleDescription('Bitte geben Sie eine Zahl ein.');
  await fee.fill('-2,5');
  await button(page, 'Speichern').click();
  await expect(fee).toHaveAccessibleDescription(/negativ/);
  await expectAccessible(page);
  await fee.fill('2,5');

  await button(page, 'Liefergebiet 2 verschieben').press('Space');
  await expect(page.getByText('Position 2 von 2')).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowUp');
    await expect(page.getByText('Position 1 von 2')).toBeAttached({ timeout: 1000 });
  }).toPass();
  await page.keyboard.press('Space');
  await expect(textbox(page, 'Gebiet').first()).toHaveValue('1070');
  await save(page);

  await expect(page.getByText('Bitte beachten Sie')).toBeHidden();
  expect(await api.find('/branches', { identifier: 'am-markt' })).toMatchObject({
    orderableFrom: '2027-07-01T10:00:00Z',
    deliveryAreas: [
      { area: '1070', price: 2.5 },
      { area: '1010', price: 0 },
    ],
    openingHours: [
      { type: 'daily', from: '07:30', to: '02:00' },
      { type: 'once', date: '2040-12-24', isClosed: true },
      { type: 'once', date: '2040-12-24', from: '08:00', to: '12:00' },
    ],
  });
});

test('a department is added, and deleting its branch points to it', async ({
  staffPage: page,
  api,
}) => {
  await api.post('/categories', { name: 'Getränke' });
  const branch = await api.post('/branches', { identifier: 'markt', name: 'Am Markt' });
  const branchPage = `/backend#/branches/${branch.id}`;

  await page.goto('/backend#/departments/new');
  await textbox(page, 'Name').fill('Schank');
  await save(page);
  await page.getByRole('combobox', { name: 'Kategorien' }).fill('getr');
  await page.getByRole('option', { name: 'Getränke' }).click();
  await page.keyboard.press('Escape');
  await save(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Zurück' }).click();
  await expect(page.getByRole('row', { name: 'Schank' })).toContainText('Getränke');

  await page.goto(branchPage);
  await button(page, 'Löschen').click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Schank' }).click();
  await expect(page.getByRole('heading', { name: 'Schank', exact: true })).toBeVisible();
  await deleteRecord(page);
  await page.goto(branchPage);
  await deleteRecord(page);
  expect(await api.get('/branches')).toEqual([]);
});

test('holidays and weekly hours are set for several branches at once', async ({
  staffPage: page,
  api,
}) => {
  const openingHours = [{ type: 'daily', from: '09:00', to: '18:00' }];
  for (const name of ['Nord', 'Ost', 'West']) {
    await api.post('/branches', { identifier: name.toLowerCase(), name, openingHours });
  }
  const hoursOf = async (name: string) => (await api.find('/branches', { name })).openingHours;
  const dialog = page.getByRole('dialog');
  const year = String(new Date().getFullYear() + 1);

  await page.goto('/backend#/opening-hours');
  await button(page, 'Feiertage eintragen').click();
  await dialog.getByLabel('Land', { exact: true }).selectOption('Deutschland');
  await dialog.getByLabel('Jahr', { exact: true }).selectOption(year);
  await dialog.getByLabel('Bundesland').selectOption('Bayern');
  await dialog.getByRole('checkbox', { name: 'Heilige Drei Könige' }).check();
  await dialog.getByRole('checkbox', { name: 'West' }).uncheck();
  await expectAccessible(page);
  await dialogButton(page, 'Speichern').click();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('row', { name: `06.01.${year}` })).toContainText('Nord, Ost');

  await button(page, 'Nord: Zeiten ändern').click();
  await textbox(page, 'Montag bis').fill('20');
  await button(page, 'Montag auf andere Tage übertragen').click();
  await page.getByRole('menuitem', { name: 'Auf alle Tage übertragen' }).click();
  await dialog.getByRole('checkbox', { name: 'West' }).check();
  await dialogButton(page, 'Speichern').click();
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  const holiday = { type: 'once', date: `${year}-01-06`, isClosed: true };
  expect(await hoursOf('Nord')).toMatchObject([{ to: '20:00' }, holiday]);
  expect(await hoursOf('Ost')).toMatchObject([{ to: '18:00' }, holiday]);
  expect(await hoursOf('West')).toMatchObject([{ to: '20:00' }]);

  await button(page, `06.01.${year} entfernen`).click();
  await expect(page.getByText('Keine eingetragen.')).toBeVisible();
});
