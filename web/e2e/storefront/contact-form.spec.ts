import type { Page, Route } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import type { RestClient } from '../support/rest';

const PRIVACY = 'Hiermit akzeptiere ich die Datenschutzerklärung.';

function pdf(name: string, megabytes = 0) {
  const buffer = Buffer.concat([Buffer.from('%PDF-1.4\n'), Buffer.alloc(megabytes * 2 ** 20, ' ')]);
  return { name, mimeType: 'application/pdf', buffer };
}

async function introduce(page: Page, lastName: string) {
  await page.getByLabel('Vorname').fill('Anna');
  await page.getByLabel('Nachname').fill(lastName);
  await page.getByLabel('Telefon').fill('01 23456');
  await page.getByLabel('E-Mail').fill('anna@example.com');
  await page.getByLabel(PRIVACY).check();
}

async function requestsOf(api: RestClient, lastName: string) {
  const { formRequests } = await api.graphql<{ formRequests: { edges: { node: unknown }[] } }>(
    `query ($search: String) {
      formRequests(filter: { search: $search }) { edges { node { subject date comment files { name } } } }
    }`,
    { search: lastName },
  );
  return formRequests.edges.map(({ node }) => node);
}

test('an application that is too large keeps its text, and then goes through', async ({
  page,
  api,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('/jobs');
  await page.getByRole('link', { name: 'Bewerben' }).first().click();
  await expect(page.getByLabel('Betreff')).toHaveValue('Jobs/Karriere/Stellen');
  const send = page.getByRole('button', { name: 'Anfrage senden' });
  const files = page.getByLabel('Bewerbungsunterlagen');

  await introduce(page, 'Bewerberin');
  await page.getByLabel('Nachricht').fill('Ich backe gerne.');
  await expect(send).toBeDisabled();
  await files.setInputFiles([pdf('Lebenslauf.pdf'), pdf('Mappe.pdf', 16)]);
  await send.click();
  await expect(page.getByRole('alert')).toContainText('höchstens 15 MB');
  await expect(page.getByLabel('Nachricht')).toHaveValue('Ich backe gerne.');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Mappe.pdf entfernen' }).click();
  await send.click();
  await expect(page.getByText('Vielen Dank für Ihre Anfrage!')).toBeVisible();
  await expect(page.getByLabel('Vorname')).toHaveValue('');
  expect(await requestsOf(api, 'Bewerberin')).toEqual([
    {
      subject: 'Jobs/Karriere/Stellen',
      date: null,
      comment: 'Ich backe gerne.',
      files: [{ name: 'Lebenslauf.pdf' }],
    },
  ]);
});

test('an event request from abroad survives a lost connection', async ({ openPage, api }) => {
  const page = await openPage({ timezoneId: 'Pacific/Auckland' });
  await page.goto('/catering');
  await introduce(page, 'Gastgeberin');
  await page.getByLabel('Datum des Festes').fill('2027-06-12');

  const held = new Promise<Route>(
    (hold) => void page.route('/api/custom/forms', hold, { times: 1 }),
  );
  await page.getByRole('button', { name: 'Anfrage senden' }).click();
  await expect(page.getByRole('button', { name: 'Bitte warten...' })).toBeDisabled();
  await (await held).abort();
  await expect(page.getByRole('alert')).toContainText('Ein unbekannter Fehler ist aufgetreten.');
  await expect(page.getByRole('alert')).toContainText('Formular konnte nicht verarbeitet werden.');

  await page.getByRole('button', { name: 'Anfrage senden' }).click();
  await expect(page.getByText('Sie bekommen unser Angebot')).toBeVisible();
  expect(await requestsOf(api, 'Gastgeberin')).toMatchObject([
    { subject: 'Festeinrichtung', date: '2027-06-12' },
  ]);
});

test.describe('without any site', () => {
  test.use({ shop: 'empty' });

  test('both contact pages work, and a new subject clears date and files', async ({ page }) => {
    await page.goto('/festeinrichtung');
    await expect(page.getByLabel('Datum des Festes')).toBeVisible();
    await expect(page.getByLabel('Betreff')).toHaveCount(0);

    await page.goto('/kontakt');
    await page.getByLabel('Datum des Festes').fill('2027-06-12');
    await page.getByLabel('Dateien anhängen').setInputFiles(pdf('Plan.pdf'));
    await expect(page.getByText('Plan.pdf')).toBeVisible();
    await page.getByLabel('Betreff').selectOption('Sonstiges');
    await page.getByLabel('Betreff').selectOption('Festeinrichtung');
    await expect(page.getByLabel('Datum des Festes')).toHaveValue('');
    await expect(page.getByText('Plan.pdf')).toHaveCount(0);
  });
});
