import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { button, dialogButton, textbox } from '../support/office';
import type { RestClient } from '../support/rest';
import {
  addToCart,
  createBranch,
  expectThanks,
  fillCheckout,
  goToCheckout,
  soup,
  submitButton,
} from './shop';

test.use({ viewport: PHONE });

/** Orders two soups from a new branch, as far as the demo shop's payment page. */
async function goToPayment(page: Page, api: RestClient) {
  const branch = await createBranch(api, { isStripeEnabled: true });
  await page.goto(branch.path);
  await addToCart(page, soup.name, '2');
  await goToCheckout(page);
  await fillCheckout(page);
  await expect(page.getByRole('radio', { name: /Barzahlung/ })).toBeChecked();
  await page.getByRole('radio', { name: /Stripe/ }).check();
  await submitButton(page).click();
  await expect(page.getByRole('heading', { name: 'Simulierte Zahlung' })).toBeVisible();
  return branch;
}

test('a customer pays online, and staff refund a part', async ({ page, api, staffPage }) => {
  const branch = await goToPayment(page, api);
  await expect(page.getByText('10,00 €')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Erfolgreich bezahlen').click();
  await expectThanks(page);
  await page.goto(`${branch.path}/checkout`);
  await expect(page.getByRole('heading', { name: 'Keine Produkte im Warenkorb!' })).toBeVisible();

  const order = await branch.onlyOrder();
  expect(order).toMatchObject({ state: 'awaitingConfirmation', isPaid: true, paidOnline: 10 });
  await staffPage.goto(`/backend#/orders/${order.id}`);
  const card = staffPage.getByRole('region', { name: 'Online-Zahlung' });
  await button(staffPage, 'Erstatten').click();
  await textbox(staffPage, 'Betrag').fill('12');
  await textbox(staffPage, 'Grund').fill('Suppe war kalt');
  await dialogButton(staffPage, '12,00 € erstatten').click();
  await expect(textbox(staffPage, 'Betrag')).toHaveAccessibleDescription(/Es können höchstens/);
  await textbox(staffPage, 'Betrag').fill('2,5');
  await textbox(staffPage, 'Betrag').press('Enter');
  await expect(card.getByRole('listitem').last()).toContainText(
    /Erstattung über 2,50\s€ Erfolgreich.*Suppe war kalt/,
  );
  await button(staffPage, 'Zahlungsstatus prüfen').click();
  await expect(staffPage.getByText('Zahlungsstatus überprüft')).toBeVisible();
  await expectAccessible(staffPage);
  expect(await branch.onlyOrder()).toMatchObject({ refunded: 2.5, refundable: 7.5 });
});

test('after a failed payment, cart and form are intact for paying cash', async ({ page, api }) => {
  const branch = await goToPayment(page, api);
  await button(page, 'Zahlung fehlschlagen lassen').click();
  await expect(page).toHaveURL(`${branch.path}/checkout/error`);
  await expect(page.getByRole('alert')).toContainText('Leider ist Ihre Zahlung fehlgeschlagen.');
  await expect(page.getByLabel('Vorname')).toHaveValue('Anna');

  await page.getByRole('radio', { name: /Barzahlung/ }).check();
  await submitButton(page).click();
  await expectThanks(page);
  expect(await branch.orders()).toMatchObject([
    { state: 'awaitingConfirmation', paymentMethod: 'cash', dueOnHandover: 10 },
    { state: 'failed', paidOnline: 0 },
  ]);
});

test('the back button leads to no second payment', async ({ page, api, openPage }) => {
  const branch = await goToPayment(page, api);
  await page.goBack();
  await expect(page.getByText('Warten auf Zahlung')).toBeInViewport();
  await expectAccessible(page);
  await submitButton(page).click();
  await expect(button(page, 'Erfolgreich bezahlen')).toBeVisible();
  const paymentPage = page.url();
  expect(await branch.orders()).toMatchObject([{ state: 'awaitingPayment' }, { state: 'failed' }]);

  await page.goBack();
  const resume = page.getByRole('link', { name: 'Zahlung fortsetzen' });
  await expect(resume).toHaveAttribute('href', paymentPage);
  const otherTab = await openPage();
  await otherTab.goto(paymentPage);
  await button(otherTab, 'Erfolgreich bezahlen').click();
  await expectThanks(otherTab);

  await submitButton(page).click();
  await dialogButton(page, 'Bestellung ansehen').click();
  await expectThanks(page);
  expect(await branch.orders()).toMatchObject([{ isPaid: true }, { state: 'failed' }]);
});
