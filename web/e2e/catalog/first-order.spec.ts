import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { button, saveRecord, textbox } from '../support/office';

test.use({ shop: 'empty' });

function chooseFile(page: Page, content: string, encoding: BufferEncoding = 'utf8') {
  const file = { name: 'karte.csv', mimeType: 'text/csv', buffer: Buffer.from(content, encoding) };
  return page.getByLabel('Tabelle hochladen').setInputFiles(file);
}

const priceList = (cakePrice: string) => `Preisliste Frühling;;;;
;;;;
Art.-Nr.;Bezeichnung;Warengruppe;Kostet;Einheit
01;Mohnflesserl;Gebäck;1,20;Stk.
02;Nusskipferl;Süßes;2,40;Stk.
03;Hochzeitstorte;Süßes;${cakePrice};Stk.
`;

test('an owner gets from an empty database to her first order', async ({
  page,
  server,
  openPage,
}) => {
  test.slow();
  await page.goto(await server.printed(/(\/backend\/login#setup=\S+)\s/));
  await page.getByLabel('Name des Shops').fill('Backstube Beispiel');
  await page.getByLabel('Benutzername').fill('inhaberin');
  await page.getByLabel('Passwort').fill('ein-langes-passwort');
  await button(page, 'Shop einrichten').click();
  const open = (name: string) =>
    page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

  await test.step('a branch with hours', async () => {
    await open('Filialen');
    await page.getByRole('link', { name: 'Filiale anlegen' }).first().click();
    await textbox(page, 'Name').fill('Markt');
    await page.getByRole('switch', { name: 'Montag' }).check({ force: true });
    await page.getByLabel('Montag von').fill('00:00');
    await page.getByLabel('Montag bis').fill('24:00');
    await button(page, 'Montag auf andere Tage übertragen').click();
    await page.getByRole('menuitem', { name: 'Auf alle Tage übertragen' }).click();
    await saveRecord(page);
  });

  await test.step('a spreadsheet that needs correcting', async () => {
    await open('Produkte');
    await page.getByRole('link', { name: 'Importieren' }).first().click();
    await chooseFile(page, priceList('1.290'), 'latin1');
    await expect(page.getByText('Die Spalte „Preis“ fehlt.')).toBeVisible();
    await page.getByLabel('Kostet').selectOption('Preis');
    await expect(page.getByText('Zeile 6, Preis: „1.290“ ist nicht eindeutig')).toBeVisible();
    await button(page, '10 %').click();
    await expect(page.getByText('Die Spalte „MwSt“ fehlt.')).toBeHidden();
    await expect(button(page, '2 Produkte importieren')).toBeDisabled();
    await expectAccessible(page);

    await chooseFile(page, priceList('1.290,00'), 'latin1');
    await expect(page.getByRole('row', { name: 'Hochzeitstorte' })).toContainText(
      'Süßes1290,00Stück',
    );
    await button(page, '3 Produkte importieren').click();
    await expect(page.getByRole('heading', { name: 'Import abgeschlossen' })).toBeVisible();
  });

  await test.step('the menu', async () => {
    await page.getByRole('link', { name: 'Produktkatalog öffnen' }).click();
    await expect(page.getByText('Aktiv', { exact: true })).toBeVisible();
    await button(page, 'Süßes 2').click();
    await button(page, 'Aktionen für Hochzeitstorte').click();
    await page.getByRole('menuitem', { name: 'An den Anfang' }).click();
    await saveRecord(page);
  });

  const customer = await openPage({ viewport: PHONE });
  await customer.goto('/store/markt');
  await expect(customer.getByRole('main')).toContainText(
    /Mohnflesserl.*Hochzeitstorte.*Nusskipferl/s,
  );
  await customer.getByRole('button', { name: /^Nusskipferl/ }).click();
  await customer.getByRole('button', { name: 'Zum Warenkorb hinzufügen' }).click();
  await customer.getByRole('button', { name: '1 Produkt im Warenkorb' }).click();
  await customer.getByText('Jetzt bestellen').click();
  await customer.getByLabel('Vorname').fill('Erika');
  await customer.getByLabel('Nachname').fill('Erstgast');
  await customer.getByLabel('E-Mail').fill('erika@example.com');
  await customer.getByRole('checkbox', { name: 'AGB' }).check();
  await customer.getByRole('checkbox', { name: 'Datenschutzerklärung' }).check();
  await button(customer, 'Bestellung abschicken').click();
  await expect(customer).toHaveURL(/\/status\//);

  await page.goto('/backend#/orders');
  await expect(page.getByRole('article', { name: 'Erika Erstgast' })).toContainText(
    /Nusskipferl.*2,40/s,
  );
});
