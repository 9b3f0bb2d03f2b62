import { expect, expectAccessible, PHONE, test } from './support/fixtures';
import { button, deleteRecord, dialogButton, save, textbox } from './support/office';

test('a form keeps what was typed through errors, leaving and a colleague', async ({
  staffPage: page,
  api,
}) => {
  await api.post('/divisions', { identifier: 'region-sued', name: 'Schon da' });
  await page.goto('/backend#/divisions');
  await page.getByRole('link', { name: 'Organisation anlegen' }).click();
  await textbox(page, 'Name').fill('Region Süd');
  await expect(textbox(page, 'Kurzname')).toHaveValue('region-sued');

  await test.step('a refusal lands on its field', async () => {
    await button(page, 'Speichern').click();
    await expect(textbox(page, 'Kurzname')).toHaveAccessibleDescription(/bereits verwendet/);
    await expect(textbox(page, 'Kurzname')).toBeFocused();
    await expectAccessible(page);
    await textbox(page, 'Kurzname').fill('sued');
  });

  await test.step('an outage is named', async () => {
    await page.route('/graphql', (route) => route.abort());
    await button(page, 'Speichern').click();
    await expect(page.getByText('Organisation konnte nicht erstellt werden.')).toBeVisible();
    await page.unroute('/graphql');
  });

  await test.step('leaving asks first', async () => {
    await page.getByRole('link', { name: 'Start', exact: true }).click();
    await dialogButton(page, 'Weiter bearbeiten').click();
    await save(page);
  });

  const { id } = await api.find('/divisions', { identifier: 'sued' });
  const path = `/divisions/${id}`;

  await test.step('overwriting keeps the colleague’s other fields', async () => {
    await textbox(page, 'Überschrift').fill('Von mir');
    await api.put(path, { title: 'Von dir', name: 'Süden' });
    await button(page, 'Speichern').click();
    await expect(page.getByText('Jemand anderes hat diesen Eintrag geändert')).toBeVisible();
    await expect(textbox(page, 'Überschrift')).toHaveValue('Von mir');
    await expectAccessible(page);
    await button(page, 'Überschreiben').click();
    await expect(textbox(page, 'Name')).toHaveValue('Süden');
    expect(await api.get(path)).toMatchObject({ title: 'Von mir', name: 'Süden' });
  });

  await test.step('reloading takes the colleague’s', async () => {
    await textbox(page, 'Überschrift').fill('Wieder von mir');
    await api.put(path, { title: 'Wieder von dir' });
    await button(page, 'Speichern').click();
    await button(page, 'Neu laden').click();
    await expect(textbox(page, 'Überschrift')).toHaveValue('Wieder von dir');
  });

  await deleteRecord(page);
  await expect(page.getByRole('link', { name: 'Schon da' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Süden' })).toBeHidden();
});

test('a list pages, sorts, searches and filters through its address', async ({
  staffPage: page,
  api,
}) => {
  const branch = await api.post('/branches', { identifier: 'gastgarten', name: 'Gastgarten' });
  await page.goto('/backend#/tables');
  await button(page, 'Mehrere anlegen').first().click();
  await page.getByRole('dialog').getByLabel('Filiale').selectOption('Gastgarten');
  await textbox(page, 'Vorsatz').fill('G');
  await textbox(page, 'Bis').fill('60');
  await expectAccessible(page);
  await dialogButton(page, 'Anlegen').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.getByLabel('Filiale', { exact: true }).selectOption('Gastgarten');
  await expect(page.getByText('1–50 von 60')).toBeVisible();
  await button(page, 'Nächste Seite').click();
  await page.reload();
  await expect(page.getByText('51–60 von 60')).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('Alle auf dieser Seite auswählen').check();
  await button(page, 'Löschen').click();
  await dialogButton(page, 'Löschen').click();
  await expect(page.getByText('50 Tische', { exact: true })).toBeVisible();

  await button(page, 'Angelegt').click();
  await expect(page.getByRole('row').nth(1)).toContainText('Tisch G50');
  await page.getByRole('searchbox').fill('g47');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('link', { name: 'Tisch G47' }).click();
  await textbox(page, 'Tischnummer').fill('Laube');
  await save(page);
  await expect(page.getByText('/store/gastgarten?table=Laube')).toBeVisible();
  await page.getByRole('link', { name: 'Zurück' }).click();
  await expect(page.getByText('Leider wurden keine Ergebnisse gefunden.')).toBeVisible();

  await test.step('a failed load can be repeated', async () => {
    await page.route('/graphql', (route) => route.abort());
    await page.getByRole('searchbox').fill('laube');
    await expect(page.getByText('Tische konnten nicht geladen werden.')).toBeVisible();
    await page.unroute('/graphql');
    await page.getByRole('main').getByRole('button', { name: 'Erneut versuchen' }).click();
    await expect(page.getByRole('link', { name: 'Tisch Laube' })).toBeVisible();
  });

  await test.step('a bulk action names what it could not do', async () => {
    await page.goto('/backend#/branches');
    await page.getByLabel('Gastgarten auswählen').check();
    await page.getByLabel('Muster Mitte auswählen').check();
    await button(page, 'Löschen').click();
    await expect(page.getByRole('dialog')).toContainText('Wird noch verwendet');
    await dialogButton(page, 'Löschen').click();
    await expect(page.getByRole('dialog', { name: '1 von 2 gelöscht' })).toContainText(
      'Muster Mitte: Die Filiale hat Bestellungen',
    );
    await expect(api.get(`/branches/${branch.id}`)).rejects.toThrow('404');
  });
});

test('each role gets its own screens, and the palette finds records', async ({
  openPage,
  server,
}) => {
  const editor = await openPage({ user: server.createUser('ROLE_EDITOR'), viewport: PHONE });
  await editor.goto('/backend#/orders');
  await expect(editor.getByRole('heading', { name: 'Keine Berechtigung' })).toBeVisible();
  await button(editor, 'Menü öffnen').click();
  const menu = editor.getByRole('dialog').getByRole('navigation');
  await expect(menu).not.toContainText(/Bestellungen|Filialen|Tische/);
  await expectAccessible(editor);
  await menu.getByRole('link', { name: 'Bilder' }).click();
  await expect(editor.getByRole('heading', { name: 'Bilder' })).toBeVisible();
  await editor.goto('/backend#/nirgendwo');
  await expect(editor.getByRole('heading', { name: '404 Not Found' })).toBeVisible();

  const manager = await openPage({ user: server.createUser('ROLE_MANAGER', 'mitte') });
  await manager.goto('/backend#/tables');
  await expect(manager.getByRole('table')).toContainText('Muster Mitte');
  await expect(manager.getByRole('table')).not.toContainText('Pizzeria');
  await expect(manager.getByRole('navigation')).not.toContainText(/Filialen|Organisationen/);

  await manager.keyboard.press('Control+k');
  await manager.getByLabel('Suchbegriff').fill('platzhalter');
  await expect(manager.getByRole('dialog')).toContainText('Petra Platzhalter');
  await expectAccessible(manager);
  await manager.keyboard.press('Enter');
  await expect(manager).toHaveURL(/#\/orders\/\d+/);

  await expect(manager.getByLabel('Suchbegriff')).toBeHidden();
  await manager.keyboard.press('Control+k');
  await manager.getByLabel('Suchbegriff').fill('KÄSESPÄ');
  await manager.getByRole('dialog').getByRole('button', { name: 'Käsespätzle' }).click();
  await expect(manager).toHaveURL(/#\/products\/\d+/);
});
