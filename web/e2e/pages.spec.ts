import { builderOn, moveByKeyboard } from './support/builder';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './support/fixtures';

const textPage = (path: string, html: string) => ({
  name: path,
  path,
  isPublic: true,
  content: { body: [{ type: 'wysiwyg', value: html }] },
});

test.describe('in a shop of its own', () => {
  test.use({ shop: 'demo' });

  test('an editor builds, publishes, links, revises and restores a page', async ({
    openPage,
    server,
    page: visitor,
  }) => {
    test.slow();
    const page = await openPage({ user: server.createUser('ROLE_EDITOR'), viewport: DESKTOP });
    const { button, input, preview, panel, ...builder } = builderOn(page);

    await page.goto('/backend#/sites');
    await button('Seite anlegen').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Süßes Sommerfest');
    await expect(page.getByRole('textbox', { name: 'Pfad' })).toHaveValue('suesses-sommerfest');
    await button('Anlegen').click();

    await test.step('three sections appear in the preview as they are typed', async () => {
      await builder.addSection('Seitenkopf');
      await input('Titel').fill('Feiern im Hof');
      await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Feiern im Hof');

      await builder.addSection('Produkte');
      await panel.getByRole('combobox', { name: 'Produkte' }).fill('Backhendl');
      await page.getByRole('option', { name: 'Wiener Backhendl' }).click();
      await expect(preview).toContainText('15,90');

      await builder.addSection('Text');
      await input('Text').pressSequentially('Eintritt ');
      await button('Fett').click();
      await page.keyboard.type('frei');
      await expect(preview.locator('strong', { hasText: 'frei' })).toBeVisible();
      await expectAccessible(page);
    });

    await test.step('sections are moved, copied, removed and brought back', async () => {
      const sections = preview.locator('[data-section-index]');
      await button('Alle Abschnitte').click();
      await moveByKeyboard(button('Text verschieben'), [['ArrowUp', 'Position 2 von 3.']]);
      await expect(sections).toContainText(['Feiern im Hof', 'Eintritt frei', 'Backhendl']);
      await button('Text duplizieren').click();
      await button('Produkte entfernen').click();
      await expect(sections).toContainText(['Feiern im Hof', 'Eintritt frei', 'Eintritt frei']);
      await button('Rückgängig').click();
      await page.keyboard.press('Control+z');
      await button('Wiederholen').click();
      await expect(sections).toHaveCount(4);
      await button('Rückgängig').click();
      await expect(sections).toHaveText([/Feiern im Hof/, /Eintritt frei/, /Backhendl/]);
    });

    await builder.status('Entwurf gespeichert');
    expect((await visitor.goto('/suesses-sommerfest'))?.status()).toBe(404);
    await builder.publish();
    const editorAddress = page.url();

    await test.step('a visitor finds it in the navigation', async () => {
      await page.goto('/backend#/navigations');
      await page.getByRole('link', { name: 'Hauptnavigation' }).click();
      await button('Eintrag hinzufügen').click();
      await page.getByRole('combobox', { name: 'Seite', exact: true }).fill('sommerfest');
      await page.getByRole('option', { name: 'Süßes Sommerfest' }).click();
      await button('Speichern').click();
      await expect(page.getByText('Navigation gespeichert')).toBeVisible();

      await visitor.goto('/');
      await visitor.getByRole('button', { name: 'Menü öffnen' }).click();
      await visitor.getByRole('dialog').getByRole('link', { name: 'Süßes Sommerfest' }).click();
      await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Feiern im Hof');
    });

    async function expectPublicTitle(title: string) {
      await visitor.reload();
      await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(title);
    }

    await test.step('a draft stays private until it is published', async () => {
      await page.goto(editorAddress);
      await preview.getByText('Feiern im Hof').click();
      await input('Titel').fill('Leider abgesagt');
      await builder.status('Entwurf gespeichert');
      await expectPublicTitle('Feiern im Hof');
      await builder.publish();
      await expectPublicTitle('Leider abgesagt');
    });

    await test.step('the earlier version is looked at and restored', async () => {
      await builder.tab('Versionen');
      await expect(panel.getByRole('listitem')).toHaveCount(2);
      await expect(panel.getByRole('listitem').first()).toContainText('Geändert: Seitenkopf');
      await button('Ansehen').last().click();
      await expect(preview).toContainText('Feiern im Hof');
      await button('Wiederherstellen').click();
      await builder.status('Entwurf gespeichert');
      await builder.publish();
      await expect(panel.getByRole('listitem')).toHaveCount(3);
      await expectPublicTitle('Feiern im Hof');
    });

    await test.step('its old path leads to the new one until it goes offline', async () => {
      await builder.tab('Einstellungen');
      await input('Pfad').fill('feste/sommer');
      await builder.publish();
      await visitor.reload();
      await expect(visitor).toHaveURL('/feste/sommer');
      await builder.choose('Offline nehmen');
      await button('Offline nehmen').click();
      await builder.status('Entwurf gespeichert');
      await expectPublicTitle('404 Not Found');
    });
  });
});

test('a colleague is never overwritten without a warning', async ({ api, staffPage: page }) => {
  const { id } = await api.post('/sites', textPage('zu-zweit', '<p>Anfang</p>'));
  const change = (html: string) => api.put(`/sites/${id}`, textPage('zu-zweit', html));
  const { button, input, status } = builderOn(page);
  const warning = page.getByText('Jemand anderes hat diese Seite geändert');
  await page.goto(`/backend#/sites/${id}`);
  await expect(input('Text')).toHaveText('Anfang');

  await change('<p>Von der Kollegin</p>');
  await input('Text').fill('Von mir');
  await expect(warning).toBeVisible();
  await expect(input('Text')).toHaveText('Von mir');
  await button('Neu laden').click();
  await expect(input('Text')).toHaveText('Von der Kollegin');

  await change('<p>Schon wieder</p>');
  await button('Rückgängig').click();
  await button('Überschreiben').click();
  await status('Entwurf gespeichert');
  await page.reload();
  await expect(input('Text')).toHaveText('Von mir');
});

test('what was typed outlasts a lost connection', async ({ api, staffPage: page }) => {
  const { id } = await api.post('/sites', textPage('funkloch', '<p>Anfang</p>'));
  const { button, input, status } = builderOn(page);
  let network: 'up' | 'down' | 'losing answers' = 'losing answers';
  await page.route('**/graphql', async (route) => {
    if (network === 'up' || !route.request().postData()?.includes('SiteDraftSave')) {
      return route.fallback();
    }
    if (network === 'losing answers') await route.fetch();
    await route.abort();
  });
  await page.goto(`/backend#/sites/${id}`);

  await input('Text').fill('Gespeichert, aber nicht bestätigt');
  await status('Nicht gespeichert');
  await input('Text').fill('Weitergeschrieben');
  network = 'up';
  await status('Entwurf gespeichert');

  network = 'down';
  await input('Text').fill('Nur im Browser');
  await page.getByRole('link', { name: 'Zurück: Seiten' }).click();
  await button('Weiter bearbeiten').click();
  page.on('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect(input('Text')).toHaveText('Weitergeschrieben');
  network = 'up';
  await button('Eingaben zurückholen').click();

  // Leaving waits for the draft to be saved.
  await page.getByRole('link', { name: 'Zurück: Seiten' }).click();
  await page.getByRole('link', { name: 'funkloch', exact: true }).click();
  await expect(input('Text')).toHaveText('Nur im Browser');
});

test('on a phone, refusals lead to their fields and cost no text', async ({
  api,
  openPage,
  server,
}) => {
  const { id } = await api.post('/sites', {
    name: 'Kurse',
    path: 'kurse-neu',
    type: 'custom_site',
  });
  const page = await openPage({ user: server.createUser('ROLE_EDITOR'), viewport: PHONE });
  const { button, input, preview, ...builder } = builderOn(page);
  await page.goto(`/backend#/sites/${id}`);

  await builder.addSection('Termine');
  await input('Text').fill('<script>alert(1)</script> Brot backen');
  await button('Link').click();
  await page.getByRole('textbox', { name: 'Adresse' }).fill('javascript:alert(1)');
  await button('Übernehmen').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Ein Link muss mit');
  await page.getByRole('textbox', { name: 'Adresse' }).fill('www.example.com');
  await button('Übernehmen').click();
  await button('Termin hinzufügen').click();
  await input('Beginn: Uhrzeit').fill('18:30');
  await input('Beginn: Datum').fill('01.05.2099');
  await input('Preis pro Person').fill('49,90');
  await builder.tab('Einstellungen');
  await input('Pfad').fill('kontakt');

  await button('Veröffentlichen').click();
  await expect(input('Pfad')).toBeFocused();
  await expect(input('Pfad')).toHaveAccessibleDescription(/verwendet der Shop selbst/);
  await expectAccessible(page);
  await input('Pfad').fill('ueber-uns');
  await button('Termine › Termin 1 › Titel:').click();
  await expect(page.getByRole('group', { name: 'Termin 1' }).getByLabel('Titel')).toBeFocused();
  await page.keyboard.type('Sauerteig');

  await button('Veröffentlichen').click();
  await expect(input('Pfad')).toHaveAccessibleDescription(/bereits/);
  await input('Pfad').fill('kurse-neu');
  await builder.publish();

  await page.getByRole('radiogroup', { name: 'Ansicht' }).getByText('Vorschau').click();
  await expect(preview).toContainText(/<script>alert\(1\)<\/script> Brot backen/);
  await expect(preview).toContainText(/18:30/);
  await expect(preview).toContainText('49,90');
  await expect(preview.locator('a[href="https://www.example.com"]')).toBeVisible();
  await preview.getByText('Sauerteig').click();
  await expect(input('Text')).toBeVisible();
});

test('an unfinished page is found, copied and discarded', async ({ api, staffPage: page }) => {
  await api.post('/sites', { name: 'Lehrstellen', path: 'lehre', type: 'custom_site' });
  const { button, input, preview, panel, ...builder } = builderOn(page);
  await page.goto('/backend#/blocks');
  await button('Suchen').click();
  await page.getByRole('dialog').getByRole('textbox').fill('lehrstellen');
  await page.getByRole('dialog').getByText('/lehre').click();

  await builder.addSection('Offene Stellen');
  await button('Stelle hinzufügen').click();
  await input('Beschreibung').fill('Frühschicht');
  await input('Beschreibung').selectText();
  await panel
    .getByRole('group', { name: 'Stelle 1' })
    .getByRole('button', { name: 'Fett' })
    .click();
  await builder.choose('Duplizieren');
  await button('Anlegen').click();
  await expect(page.getByRole('heading', { name: 'Lehrstellen (Kopie)' })).toBeVisible();
  await expect(preview.locator('strong', { hasText: 'Frühschicht' })).toBeVisible();

  await builder.choose('Entwurf verwerfen');
  await button('Verwerfen').click();
  await expect(panel).toContainText('Noch kein Abschnitt');
});
