import { builderOn, moveByKeyboard } from './support/builder';
import { expect, expectAccessible, test } from './support/fixtures';

test('a block is built once and shown on a page', async ({ api, staffPage: page }) => {
  const { button, input, preview, panel, ...builder } = builderOn(page);
  await page.goto('/backend#/blocks');
  await button('Inhalt anlegen').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Betriebsurlaub');
  await button('Anlegen').click();
  await builder.addSection('Inhalt');
  await input('Titel').fill('Wir machen Pause');
  await button('Bilder hinzufügen').click();
  await page.getByRole('dialog').locator('button:has(img)').first().click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /übernehmen/i })
    .click();
  await expect(preview.locator('img')).toHaveCount(1);
  const block = await api.find('/blocks', { identifier: 'betriebsurlaub' });
  await api.put(`/blocks/${block.id}`, { identifier: 'urlaub' });
  await button('Speichern').click();
  await button('Überschreiben').click();
  await builder.status('Gespeichert');
  expect(await api.get(`/blocks/${block.id}`)).toMatchObject({ identifier: 'urlaub' });

  const site = await api.post('/sites', { name: 'Pause', path: 'pause', type: 'custom_site' });
  await page.goto(`/backend#/sites/${site.id}`);
  await builder.addSection('Wiederverwendbarer Inhalt');
  await panel.getByRole('combobox', { name: 'Inhalt' }).fill('urlaub');
  await page.getByRole('option', { name: 'Betriebsurlaub' }).click();
  await expect(preview).toContainText('Wir machen Pause');
  await builder.publish();

  await page.goto(`/backend#/blocks/${block.id}`);
  await builder.tab('Verwendung');
  await expect(panel.getByRole('link', { name: 'Pause' })).toBeVisible();
  await builder.choose('Löschen');
  await button('Löschen').click();
  await expect(page).toHaveURL(/#\/blocks$/);

  await page.goto(`/backend#/sites/${site.id}`);
  await panel.getByText('Wiederverwendbarer Inhalt').click();
  await expect(panel.getByRole('combobox', { name: 'Inhalt' })).toHaveValue('Nicht mehr vorhanden');
});

test('a navigation is rearranged by mouse and keyboard', async ({ api, staffPage: page }) => {
  const items = ['Eins', 'Zwei', 'Drei'].map((label) => ({ label, type: 'home' }));
  const { id } = await api.post('/navigations', { identifier: 'probe', items });
  const { button } = builderOn(page);
  await page.goto(`/backend#/navigations/${id}`);

  const { x, y } = (await button('Zwei verschieben').boundingBox())!;
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 10, { steps: 6 });
  await expect(page.getByText('Position 2, Ebene 2.')).toBeAttached();
  await page.mouse.up();
  await moveByKeyboard(button('Drei verschieben'), [['ArrowUp', 'Position 2, Ebene 2.']]);
  await button('Zwei einrücken').click();
  await expect(button('Zwei einrücken')).toBeDisabled();

  await button('Eintrag hinzufügen').click();
  await page.getByRole('combobox', { name: 'Art' }).selectOption('Link');
  await page.getByRole('textbox', { name: 'Adresse' }).fill('javascript:alert(1)');
  await page.getByRole('textbox', { name: 'Beschriftung' }).fill('Vier');
  await button('Speichern').click();
  await expect(page.getByRole('textbox', { name: 'Adresse' })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Adresse' }).fill('https://example.com');
  await button('Speichern').click();
  await expect(page.getByText('Navigation gespeichert')).toBeVisible();

  expect((await api.get(`/navigations/${id}`)).items).toMatchObject([
    { label: 'Eins', children: [{ label: 'Drei', children: [{ label: 'Zwei' }] }] },
    { label: 'Vier', type: 'link', target: 'https://example.com' },
  ]);
});

test("an organisation's description is formatted text", async ({ api, staffPage: page }) => {
  const { id } = await api.post('/divisions', { identifier: 'west', description: '<p>Servus</p>' });
  await page.goto(`/backend#/divisions/${id}`);
  await page.getByRole('textbox', { name: 'Beschreibung' }).click();
  await page.getByRole('button', { name: 'Überschrift', exact: true }).click();
  await page.getByRole('button', { name: 'Speichern' }).click();
  await expect(page.getByText('Organisation gespeichert')).toBeVisible();
  expect(await api.get(`/divisions/${id}`)).toMatchObject({ description: '<h2>Servus</h2>' });
});

test('an application is read, downloaded and closed', async ({ request, staffPage: page }) => {
  const pdf = Buffer.from('%PDF-1.4\n%%EOF\n');
  const multipart = {
    subject: 'Jobs/Karriere/Stellen',
    firstName: 'Berta',
    lastName: 'Bewerbsam',
    phone: '+43 1 234567',
    email: 'berta@example.com',
    comment: '<b>Ich backe gern.</b>',
    'upload[]': { name: 'lebenslauf.pdf', mimeType: 'application/pdf', buffer: pdf },
  };
  await expect(await request.post('/api/custom/forms', { multipart })).toBeOK();

  await page.goto('/backend#/inbox');
  await page.getByRole('link', { name: 'Berta Bewerbsam' }).click();
  await expect(page.getByRole('definition').getByText('<b>Ich backe gern.</b>')).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'lebenslauf.pdf' }).click();
  expect((await download).suggestedFilename()).toBe('lebenslauf.pdf');
  await page.getByRole('button', { name: 'Erledigt' }).click();
  await expect(page.getByRole('button', { name: 'Wieder öffnen' })).toBeVisible();
});

test('the website is for editors, the inbox for administrators', async ({ openPage, server }) => {
  const closed = { ROLE_MANAGER: ['sites', 'blocks', 'navigations'], ROLE_EDITOR: ['inbox'] };
  for (const [role, screens] of Object.entries(closed)) {
    const page = await openPage({ user: server.createUser(role) });
    for (const screen of screens) {
      await page.goto('about:blank');
      await page.goto(`/backend#/${screen}`);
      await expect(page.getByRole('heading', { name: 'Keine Berechtigung' })).toBeVisible();
    }
  }
});
