import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { startMailbox } from './support/smtp';

test.use({ shop: 'demo' });

const LINK = /http:\S+#link=\w+/;

async function choosePassword(page: Page, link: string | undefined, password: string) {
  await page.goto(LINK.exec(link ?? '')![0]);
  await page.getByLabel('Neues Passwort').fill(password);
  await page.getByRole('button', { name: 'Anmelden' }).click();
  await expect(page.getByRole('heading', { name: 'Willkommen, Nora' })).toBeVisible();
}

test('a user is invited, forgets her password, and is signed out and deleted', async ({
  staffPage: admin,
  page: nora,
  api,
}) => {
  test.slow();
  await admin.goto('/backend#/users');
  await expect(admin.getByRole('row', { name: 'redaktion' })).toContainText('Ohne Passwort');
  await expectAccessible(admin);
  await admin.getByRole('link', { name: 'Benutzer anlegen' }).click();
  await admin.getByLabel('Vorname').fill('Nora');
  await admin.getByLabel('Benutzername').fill('service');
  await admin.getByLabel('E-Mail').fill('nora@example.com');
  await admin.getByRole('button', { name: 'Speichern' }).click();
  await expect(admin.getByLabel('Benutzername')).toHaveAttribute('aria-invalid', 'true');
  await admin.getByLabel('Benutzername').fill('nora');
  await admin.getByRole('combobox', { name: 'Filialen' }).click();
  await admin.getByRole('option', { name: 'Muster Mitte' }).click();
  await admin.keyboard.press('Escape');
  await admin.getByRole('button', { name: 'Speichern' }).click();

  await test.step('without a mail server the link is shown', async () => {
    await admin.getByRole('button', { name: 'Link anzeigen' }).click();
    const link = await admin.getByLabel('Anmeldelink').inputValue();
    await expectAccessible(admin);
    await admin.getByRole('button', { name: 'Fertig' }).click();
    await choosePassword(nora, link, 'erstes-passwort');
  });

  await test.step('her role decides what she sees', async () => {
    const navigation = nora.getByRole('navigation', { name: 'Hauptnavigation' });
    await expect(navigation).toContainText('Bestellungen');
    await expect(navigation).not.toContainText(/Benutzer|Einstellungen|Protokoll|Spenden/);
    await expect(nora.getByText('Shop einrichten')).toBeHidden();
    await nora.goto('/backend#/settings/mail');
    await expect(nora.getByRole('heading', { name: 'Keine Berechtigung' })).toBeVisible();
  });

  await test.step('she changes her password', async () => {
    await nora.goto('/backend#/account');
    await nora.getByLabel('Bisheriges Passwort').fill('geraten');
    await nora.getByLabel('Neues Passwort').fill('zweites-passwort');
    await nora.getByRole('button', { name: 'Passwort speichern' }).click();
    await expect(nora.getByRole('alert')).toContainText('Das bisherige Passwort stimmt nicht.');
    await nora.getByLabel('Bisheriges Passwort').fill('erstes-passwort');
    await nora.getByRole('button', { name: 'Passwort speichern' }).click();
    await expect(nora.getByText('Passwort gespeichert')).toBeVisible();
    await expect(nora.getByText('Dieses Gerät')).toBeVisible();
    await expectAccessible(nora);
  });

  const mailbox = await startMailbox();
  await api.post('/config', mailbox.settings);
  await admin.reload();

  await test.step('signed out by the administrator, she asks for a link', async () => {
    await admin.getByRole('button', { name: 'Anmeldung widerrufen' }).click();
    await admin.getByRole('dialog').getByRole('button', { name: 'Widerrufen' }).click();
    await expect(admin.getByText('Derzeit nirgends angemeldet.')).toBeVisible();
    await expectAccessible(admin);

    await nora.reload();
    await nora.getByRole('button', { name: 'Passwort vergessen?' }).click();
    await nora.getByLabel('Benutzername oder E-Mail').fill('nora@example.com');
    await nora.getByRole('button', { name: 'Link anfordern' }).click();
    await expect(nora.getByText('ist der Link unterwegs')).toBeVisible();
    await expectAccessible(nora);
    await expect.poll(() => mailbox.mails).toHaveLength(1);
    await nora.evaluate(() => sessionStorage.clear());
    await choosePassword(nora, mailbox.mails[0], 'drittes-passwort');
  });

  await test.step('a mail that is refused shows up and can be retried', async () => {
    const userPage = admin.url();
    mailbox.isRefusing = true;
    await admin.getByRole('button', { name: 'Link per E-Mail senden' }).click();
    await expect(admin.getByText('E-Mail an nora@example.com ist unterwegs')).toBeVisible();
    await admin.goto('/backend#/logs/jobs');
    await expect(admin.getByText('hat den Empfänger abgelehnt')).toBeVisible();
    await expectAccessible(admin);
    mailbox.isRefusing = false;
    await admin.getByRole('button', { name: 'Jetzt wiederholen' }).click();
    await expect(admin.getByText('Alles erledigt')).toBeVisible();
    expect(mailbox.mails[1]).toMatch(LINK);
    await admin.goto(userPage);
  });

  await admin.getByRole('switch', { name: 'Aktiviert' }).uncheck();
  await admin.getByRole('button', { name: 'Speichern' }).click();
  await expect(admin.getByText('Deaktiviert', { exact: true })).toBeVisible();
  await nora.reload();
  await expect(nora.getByRole('heading', { name: 'Anmelden' })).toBeVisible();

  await admin.getByRole('button', { name: 'Löschen' }).click();
  await admin.getByRole('dialog').getByRole('button', { name: 'löschen' }).click();
  await expect(admin.getByRole('row', { name: 'redaktion' })).toBeVisible();
  await expect(admin.getByRole('row', { name: 'nora' })).toBeHidden();
  mailbox.stop();
});
