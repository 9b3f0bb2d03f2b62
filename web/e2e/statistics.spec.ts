import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { button, textbox } from './support/office';

const euros = (amount: number) =>
  amount.toLocaleString('de-DE', { style: 'currency', currency: 'EUR' });

const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function download(page: Page, buttonName: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, buttonName).click(),
  ]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test("the dashboard and the report agree on last month's revenue", async ({
  staffPage: page,
  api,
}) => {
  await page.goto('/backend#/dashboard');
  await page.getByLabel('Zeitraum', { exact: true }).selectOption('Letzter Monat');
  await page.getByLabel('Filiale', { exact: true }).selectOption('Pizzeria Muster');
  await expect(page).toHaveURL(/from=.*branch=/);
  const scope = page.url().split('?')[1];
  const { total } = await api.get<{ total: number }>(`/statistics/revenue?${scope}`);
  const revenue = card(page, 'Umsatz');
  await expect(revenue.locator('strong')).toHaveText(euros(total));
  await expect(revenue.getByLabel('Umsatz im Verlauf')).toBeVisible();
  await expect(card(page, 'Beliebte Produkte')).toContainText('Pizza Margherita');

  await button(page, 'Umsatz als Tabelle anzeigen').click();
  await expect(revenue.getByRole('columnheader')).toHaveText(['Zeitraum', 'Umsatz', 'Davor']);
  await expectAccessible(page);
  const csv = await download(page, 'Beliebte Produkte als CSV speichern');
  expect(csv.bytes.toString()).toMatch(/Pizza Margherita;\d+/);

  await page.getByLabel('Zeitraum', { exact: true }).selectOption('Eigener Zeitraum');
  await textbox(page, 'Bis').fill('1.1.2020');
  await button(page, 'Anzeigen').click();
  await expect(page.getByRole('alert')).toContainText('darf nicht vor seinem Beginn liegen');
  await textbox(page, 'Von').fill('1.1.2020');
  await button(page, 'Anzeigen').click();
  await expect(revenue).toContainText('Keine Daten in diesem Zeitraum');

  await page.route('**/graphql', (route) => route.abort());
  await page.getByRole('link', { name: 'Monatsbericht' }).click();
  await expect(page.getByRole('heading', { name: 'Monatsbericht' })).toBeVisible();
  await expect(page.getByText('Statistik konnte nicht geladen werden.')).toBeVisible();
  await page.unroute('**/graphql');
  await button(page, 'Erneut versuchen').click();
  await page.getByLabel('Filiale', { exact: true }).selectOption('Pizzeria Muster');
  await expect(card(page, 'Nach Steuersatz').locator('tfoot')).toContainText(euros(total));
  await expectAccessible(page);
  expect((await download(page, 'PDF')).name).toMatch(/^umsatzbericht_.*\.pdf$/);
  expect((await download(page, 'Excel-Datei')).name).toMatch(/\.xlsx$/);
});

test('labels are printed onto a part-used sheet', async ({ staffPage: page }) => {
  await page.goto('/backend#/products?q=Bergkäse');
  await page.getByRole('checkbox', { name: /^Bergkäse/ }).check();
  await page.getByRole('link', { name: 'Etiketten drucken' }).click();
  await expect(card(page, 'Produkte')).toContainText('27,50 € / kg · Allergene: G');

  await button(page, 'Produkte hinzufügen').click();
  await page.getByRole('dialog').getByRole('checkbox', { name: 'Frische Trüffel' }).check();
  await button(page, '1 Produkt hinzufügen').click();
  await expect(card(page, 'Produkte')).toContainText('Preis auf Anfrage');

  await page.getByRole('radio', { name: 'Ausführlich, 5 × 2' }).check();
  await page.getByRole('radio', { name: 'Etikett 9' }).check();
  await textbox(page, 'Anzahl für Bergkäse').fill('900');
  await button(page, 'PDF erstellen').click();
  await expect(page.getByText('Je Produkt sind 1 bis 500 Etiketten möglich.')).toBeVisible();

  await textbox(page, 'Anzahl für Bergkäse').fill('2');
  await expect(page.getByText('3 Etiketten auf 2 Bögen')).toBeVisible();
  await expectAccessible(page);
  const { bytes } = await download(page, 'PDF erstellen');
  expect(bytes.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
});
