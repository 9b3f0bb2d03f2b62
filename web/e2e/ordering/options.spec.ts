import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { button, save, textbox } from '../support/office';
import {
  addToCart,
  createBranch,
  expectThanks,
  fillCheckout,
  goToCheckout,
  openCart,
  openProduct,
  soup,
  submitButton,
} from './shop';

test.use({ viewport: PHONE });

test('limits, allergens and a branch price go from the editor into an order', async ({
  page,
  staffPage: office,
  api,
}) => {
  const options = ['Vanille', 'Haselnuss', 'Zitrone'].map((name) => ({ name }));
  const gelato = {
    name: 'Eisbecher',
    price: 5,
    tax: 10,
    type: 'configurable',
    config: { parts: [{ name: 'Sorten', type: 'multiselect', options }] },
  };
  const branch = await createBranch(api, { name: 'Eissalon' }, { Eis: [gelato] });

  await office.goto(`/backend#/products/${branch.products[0]!.id}`);
  await office.getByRole('switch', { name: 'Eigene Preise je Filiale' }).check();
  await textbox(office, 'Eissalon').fill('6,5');
  await office
    .getByRole('group', { name: 'Haselnuss' })
    .getByRole('combobox', { name: 'Allergene der Option' })
    .fill('Schalen');
  await office.getByRole('option', { name: /Schalenfrüchte/ }).click();
  await textbox(office, 'Mindestens wählen').fill('2');
  await textbox(office, 'Höchstens wählen').fill('1');
  await button(office, 'Speichern').click();
  await expect(textbox(office, 'Höchstens wählen')).toHaveAccessibleDescription(/Mindestzahl/);
  await expectAccessible(office);
  await textbox(office, 'Höchstens wählen').fill('2');
  await save(office);

  await page.goto(branch.path);
  const overlay = await openProduct(page, gelato.name);
  const add = overlay.getByRole('button', { name: 'Zum Warenkorb hinzufügen' });
  await expect(overlay.getByLabel('Haselnuss')).toHaveAccessibleDescription(
    'Enthält Schalenfrüchte (H)',
  );
  await overlay.getByLabel('Haselnuss').check();
  await expect(overlay).toContainText('Wählen Sie genau 2 Optionen (1 gewählt)');
  await expect(add).toBeHidden();
  await overlay.getByLabel('Vanille').check();
  await expect(overlay.getByLabel('Zitrone')).toBeDisabled();
  await expect(add).toContainText('6,50 €');
  await expectAccessible(page);
  await add.click();

  await goToCheckout(page);
  await fillCheckout(page);
  await submitButton(page).click();
  await expectThanks(page);
  await expect(page.getByText('Sorten: Vanille, Haselnuss (Allergene: H)')).toBeVisible();
  expect(await branch.onlyOrder()).toMatchObject({ pricing: { totalGross: 6.5 } });
});

test('a pasted postcode list finds the branch, picks the fee and turns others away', async ({
  page,
  staffPage: office,
  api,
}) => {
  const delivers = { isDeliveryEnabled: true, isDeliveryAddressRequired: true };
  const branch = await createBranch(api, {
    ...delivers,
    name: 'Linzer Stube',
    deliveryAreas: [
      { area: 'Nah', price: 1, zipCodes: ['4020'] },
      { area: 'Fern', price: 4 },
    ],
  });
  const other = await createBranch(api, {
    ...delivers,
    name: 'Welser Stube',
    deliveryAreas: [{ area: 'Wels', zipCodes: ['46*'] }],
  });

  await office.goto(`/backend#/branches/${branch.id}`);
  const list = textbox(office, 'Postleitzahlen').last();
  await list.fill('4020 Linz\n4030 Linz');
  await button(office, 'Speichern').click();
  await expect(list).toHaveAccessibleDescription(/4020 gehört schon zum Gebiet „Nah“/);
  await list.fill('4030 Linz\n4040 – 4060');
  await save(office);
  await expect(list).toHaveValue('4030, 4040-4060');

  await page.goto('/');
  await page.getByPlaceholder('PLZ / Ort').fill('4050');
  const found = page.getByRole('list', { name: 'Standorte' }).getByRole('link');
  await expect(found).toHaveCount(1);
  await found.click();
  await addToCart(page, soup.name, '2');
  const cart = await openCart(page);
  const proceed = cart.getByRole('button', { name: 'Jetzt bestellen' });
  await cart.getByLabel('Bestellart').selectOption('Lieferung');
  await expect(cart).toContainText('Geben Sie Ihre PLZ ein');
  await cart.getByLabel('PLZ').fill('4600');
  await expect(cart.getByRole('link', { name: 'Welser Stube' })).toHaveAttribute(
    'href',
    other.path,
  );
  await expect(cart.getByRole('button', { name: 'Selbst abholen' })).toBeVisible();
  await expect(proceed).toBeDisabled();
  await expectAccessible(page);
  await cart.getByLabel('PLZ').fill('4020');
  await expect(proceed).toContainText('11,00 €');
  await proceed.click();

  await fillCheckout(page);
  await expect(page.getByLabel('PLZ')).toHaveValue('4020');
  await page.getByLabel('Straße und Hausnummer').fill('Musterweg 1');
  await textbox(page, 'Ort').fill('Linz');
  await page.getByLabel('An eine andere Adresse liefern').check();
  const recipient = page.getByRole('group', { name: 'Lieferadresse' });
  await recipient.getByLabel('Vorname').fill('Bert');
  await recipient.getByLabel('Nachname').fill('Beispiel');
  await recipient.getByLabel('Straße und Hausnummer').fill('Nebengasse 2');
  await recipient.getByLabel('Ort').fill('Traun');
  await recipient.getByLabel('PLZ').fill('8010');
  await expect(recipient).toContainText('An die Postleitzahl 8010 liefern wir leider nicht.');
  await recipient.getByLabel('PLZ').fill('4050');
  await expect(page.getByText('Zu bezahlen 14,00 €')).toBeVisible();
  await submitButton(page).click();

  await expectThanks(page);
  const order = await branch.onlyOrder();
  expect(order).toMatchObject({ deliveryArea: 'Fern', pricing: { deliveryGross: 4 } });

  await office.goto(`/backend#/orders/${order.id}`);
  await button(office, 'Kontakt bearbeiten').click();
  const dialog = office.getByRole('dialog');
  await textbox(office, 'PLZ (Lieferung)').fill('4020');
  await expect(dialog).toContainText('Die Postleitzahl 4020 gehört zum Gebiet „Nah“.');
  await dialog.getByRole('button', { name: 'Speichern' }).click();
  await expect(office.getByText(/Neues Liefergebiet: Nah; Summe 11,00/)).toBeVisible();
});
