import { randomBytes } from 'node:crypto';
import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { button, save, textbox } from '../support/office';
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

const newCode = () => `TEST${randomBytes(4).toString('hex').toUpperCase()}`;

test('a coupon from the back office is redeemed with a tip, and counted', async ({
  staffPage: page,
  api,
}) => {
  const branch = await createBranch(api, { isTipEnabled: true });
  const code = newCode();
  await page.goto('/backend#/coupons/new');
  await textbox(page, 'Code').fill(code.toLowerCase());
  await textbox(page, 'Betrag').fill('5');
  await textbox(page, 'Höchstzahl an Einlösungen').fill('1');
  await save(page);
  await expect(page.getByRole('heading', { name: code })).toBeVisible();
  const couponPage = page.url();

  await page.goto(branch.path);
  await addToCart(page, soup.name, '4');
  await goToCheckout(page);
  await fillCheckout(page);
  const field = textbox(page, 'Gutscheincode');
  await field.fill('vertippt');
  await field.press('Enter');
  await expect(field).toHaveAccessibleDescription(/kennen wir leider nicht/);
  await field.fill(code.toLowerCase());
  await submitButton(page).click();
  await expect(page.getByRole('alert')).toContainText('Bitte lösen Sie den Gutscheincode ein');
  await button(page, 'Einlösen').click();
  await expect(button(page, `Gutschein ${code} entfernen`)).toBeFocused();

  const due = page.locator('p', { hasText: 'Zu bezahlen' });
  await page.getByRole('button', { name: /^1,50/ }).click();
  await expect(due).toContainText('16,50');
  await button(page, 'Anderer Betrag').click();
  await textbox(page, 'Betrag in €').fill('2,2');
  await expect(due).toContainText('17,20');
  await expectAccessible(page);

  await page.reload();
  await expect(textbox(page, 'Betrag in €')).toHaveValue('2,2');
  await submitButton(page).click();
  await expectThanks(page);
  const sums = new RegExp(`Gutschein ${code}−5,00.€Trinkgeld2,20.€Gesamt17,20`);
  await expect(page.getByRole('main')).toContainText(sums);

  await page.goto(couponPage);
  await expect(page.getByText('1 von 1')).toBeVisible();
  await expect(page.getByText('Aufgebraucht')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: String((await branch.onlyOrder()).uid) }).click();
  await button(page, 'Trinkgeld korrigieren').click();
  await textbox(page, 'Trinkgeld').fill('1');
  await textbox(page, 'Trinkgeld').press('Enter');
  await expect(page.getByRole('main')).toContainText(/Trinkgeld1,00.€Gesamt16,00/);
});

test('a coupon that covers everything needs no payment page', async ({ page, api }) => {
  const branch = await createBranch(api, { isCashEnabled: false, isStripeEnabled: true });
  const code = newCode();
  await api.post('/coupons', { code, amount: 10, branches: [branch.id] });
  await page.goto(branch.path);
  await addToCart(page, soup.name);
  await goToCheckout(page);
  await fillCheckout(page);
  await textbox(page, 'Gutscheincode').fill(code);
  await button(page, 'Einlösen').click();
  await expect(page.getByText('Es ist nichts zu bezahlen.')).toBeVisible();
  await submitButton(page).click();
  await expectThanks(page);
  await expect(page.getByText('Nichts zu bezahlen')).toBeVisible();
});
