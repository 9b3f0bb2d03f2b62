import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { save } from './support/office';
import { startMailbox } from './support/smtp';

async function follow(page: Page, stepsDone: number, action: string) {
  await page.goto('/backend#/');
  await expect(page.getByText(`${stepsDone} von 8 Schritten erledigt`)).toBeVisible();
  await page.getByRole('link', { name: action }).click();
}

test.describe('a new shop', () => {
  test.use({ shop: 'empty' });

  test('the checklist leads to the legal texts', async ({ staffPage: admin, page }) => {
    await follow(admin, 0, 'Texte eintragen');
    await admin.getByLabel('Text der AGB').fill('## Geltung\n\nEs gilt **Musterrecht**.');
    await expect(admin.getByRole('region', { name: 'Vorschau' }).getByRole('heading')).toHaveText(
      'Geltung',
    );
    await admin.getByRole('tab', { name: 'Datenschutz' }).click();
    await admin.getByLabel('Link zur Datenschutzerklärung').fill('javascript:void 0');
    await admin.getByRole('button', { name: 'Speichern' }).click();
    await expect(admin.getByRole('alert').first()).toContainText('Link zur Datenschutzerklärung');
    await admin
      .getByRole('textbox', { name: 'Link zur Datenschutzerklärung' })
      .fill('https://example.com/privacy');
    await admin.getByRole('tab', { name: 'Impressum' }).click();
    await admin.getByLabel('Text des Impressums').fill('Musterweg 1');
    await save(admin);
    await page.goto('/site/terms-and-conditions');
    await expect(page.getByText('Es gilt Musterrecht.')).toBeVisible();

    await admin.goto('/backend#/');
    await expect(admin.getByText('1 von 8 Schritten erledigt')).toBeVisible();
    await expectAccessible(admin);
  });

  test('mail is set up and tried, and its password is never shown again', async ({
    staffPage: admin,
  }) => {
    const mailbox = await startMailbox();
    await follow(admin, 0, 'Server eintragen');
    await admin.getByLabel('SMTP-Server').fill('127.0.0.1');
    await admin.getByLabel('Port', { exact: true }).fill(String(mailbox.settings.smtpPort));
    await admin.getByLabel('SMTP-Passwort', { exact: true }).fill('streng-geheim');
    await admin.getByLabel('Absender').fill('shop@example.com');
    await save(admin);
    await expect(admin.getByPlaceholder('Gespeichert')).toHaveValue('');

    const dialog = admin.getByRole('dialog');
    await admin.getByRole('button', { name: 'Test-E-Mail senden' }).click();
    await dialog.getByRole('button', { name: 'Senden' }).click();
    await expect(dialog.getByRole('alert')).toContainText('gewählte Verschlüsselung');
    await dialog.getByRole('button', { name: 'Abbrechen' }).click();
    await admin.getByLabel('Verschlüsselung').selectOption('Keine');
    await admin.getByRole('button', { name: 'SMTP-Passwort entfernen' }).click();
    await save(admin);
    await expect(admin.getByPlaceholder('Gespeichert')).toBeHidden();
    await admin.getByRole('button', { name: 'Test-E-Mail senden' }).click();
    await dialog.getByRole('button', { name: 'Senden' }).click();
    await expect(dialog).toBeHidden();
    expect(mailbox.mails.join()).toContain('Der Versand funktioniert');
    mailbox.stop();

    await admin.goto('/backend#/logs');
    await expect(admin.getByRole('table')).toContainText('SMTP-Passwort');
    await expect(admin.getByRole('table')).not.toContainText('streng-geheim');
  });

  test('changed settings are stored, and logged under their German names', async ({
    staffPage: admin,
    api,
  }) => {
    await follow(admin, 0, 'Beschriftung wählen');
    await admin.getByRole('radio', { name: 'Zahlungspflichtig bestellen' }).check();
    await save(admin);

    await follow(admin, 1, 'Zahlungsarten wählen');
    await admin.getByRole('switch', { name: 'Kartenzahlung annehmen' }).check();
    await save(admin);
    expect(await api.get('/config')).toMatchObject({
      usePaymentObligationLabel: true,
      enableATMCard: true,
      enablePluginATMCard: true,
    });

    await admin.goto('/backend#/logs');
    await admin.getByLabel('Bereich').selectOption('Einstellungen');
    await expect(admin.getByRole('row').nth(1)).toContainText(
      'Kartenzahlung annehmen, Kartenzahlung vor Ort',
    );
    await expect(admin.getByRole('row')).toHaveCount(3);
    await expectAccessible(admin);
  });
});

test.describe('the demo shop', () => {
  test.use({ shop: 'demo' });

  test('the theme is previewed before it reaches the storefront', async ({
    staffPage: admin,
    page,
    api,
  }) => {
    await admin.goto('/backend#/settings/theme');
    const button = admin
      .getByRole('img', { name: 'So sieht Ihr Shop aus' })
      .getByText('Jetzt bestellen');
    await admin.getByLabel('Hauptfarbe').fill('#1D5FA8');
    await admin.getByLabel('Rundung der Ecken').selectOption('Eckig');
    await expect(button).toHaveCSS('background-color', 'rgb(29, 95, 168)');
    await expect(button).toHaveCSS('border-radius', '0px');

    await api.post('/config', { seoTitle: 'Von anderswo' });
    await admin.getByRole('button', { name: 'Speichern' }).click();
    await admin.getByRole('button', { name: 'Überschreiben' }).click();
    await expect(admin.getByText('Einstellungen gespeichert')).toBeVisible();

    await page.goto('/');
    await expect(page.locator('html')).toHaveCSS('--color-primary', '#1d5fa8');
    await expect(page).toHaveTitle(/Von anderswo/);
  });
});

test('every settings page is accessible', async ({ staffPage: admin }) => {
  test.slow();
  await admin.goto('/backend#/settings');
  const tiles = admin.getByRole('main').getByRole('link');
  await expect(tiles.first()).toBeVisible();
  await expectAccessible(admin);
  for (const tile of await tiles.all()) {
    await tile.click();
    const back = admin.getByRole('link', { name: 'Zurück: Einstellungen' });
    await expect(back).toBeVisible();
    await expectAccessible(admin);
    await back.click();
    await expect(back).toBeHidden();
  }
});

test('a donatee is created, changed and deleted', async ({ staffPage: admin, api }) => {
  await admin.goto('/backend#/donatees');
  await admin.getByRole('link', { name: 'Spendenempfänger anlegen' }).click();
  await admin.getByRole('textbox', { name: /^Name/ }).fill('Igelhilfe Musterau');
  await admin.getByRole('button', { name: 'Speichern' }).click();
  await expect(admin.getByRole('heading', { name: 'Igelhilfe Musterau' })).toBeVisible();
  await admin.getByLabel('Beschreibung').fill('Bringt Igel durch den Winter.');
  await save(admin);
  await expectAccessible(admin);
  await api.find('/donatees', {
    identifier: 'igelhilfe-musterau',
    description: 'Bringt Igel durch den Winter.',
  });

  await admin.getByRole('button', { name: 'Löschen' }).click();
  await admin.getByRole('dialog').getByRole('button', { name: 'löschen' }).click();
  await expect(admin.getByRole('row', { name: 'Tierheim Musterau' })).toBeVisible();
  await expect(admin.getByRole('row', { name: 'Igelhilfe' })).toBeHidden();
  await expectAccessible(admin);
});
