import { expect, expectAccessible, test } from '../support/fixtures';
import { addSoup, cartOf, createSoupShop, fillCheckout } from './soupShop';

test.use({ shop: 'empty', consent: 'unanswered' });

test('an idle kiosk forgets its guest and goes back to sleep', async ({ page, api }) => {
  await createSoupShop(api, { enablePluginPWA: true });
  const screensaver = page.getByRole('button', { name: 'Tippen um zu bestellen' });
  const warning = page.getByRole('dialog', { name: 'Sind Sie noch da?' });

  await page.clock.install();
  await page.goto('/self-service/store/imbiss');
  await expect(screensaver).toBeVisible();
  await expectAccessible(page);
  await screensaver.click();
  await expect(page.getByRole('button', { name: /Akzeptieren|App installieren/ })).toHaveCount(0);

  await addSoup(page);
  await fillCheckout(page);
  await expect(page).toHaveURL('/self-service/store/imbiss/checkout');

  // The page's time stands still from here, so a slow machine cannot run out the countdown.
  const lastTouch = await page.evaluate(() => Date.now());
  await page.clock.setFixedTime(lastTouch);
  await page.keyboard.press('Shift');
  await page.clock.setFixedTime(lastTouch + 80_000);
  await expect(warning).toContainText('In 10 Sekunden');
  await expectAccessible(page);
  await warning.getByRole('button', { name: 'Ich bin noch da' }).click();
  await expect(warning).toBeHidden();
  await expect(page.getByLabel('Vorname')).toHaveValue('Annabell');

  await page.clock.setFixedTime(lastTouch + 171_000);
  await expect(screensaver).toBeVisible();
  await expect(page).toHaveURL('/self-service/store/imbiss');
  const stored = await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]));
  expect(stored).not.toMatch(/Annabell|Frittatensuppe/);

  await screensaver.click();
  await expect(cartOf(page)).toContainText('Keine Produkte im Warenkorb');
  await addSoup(page);
  await page.getByRole('button', { name: 'Jetzt bestellen' }).click();
  await expect(page.getByLabel('Vorname')).toBeEmpty();

  await page.goBack();
  await fillCheckout(page);
  await page.getByRole('button', { name: 'Bestellung abschicken' }).click();
  await expect(page).toHaveURL(/\/self-service\/status\//);

  // As a payment provider would send the guest back.
  await page.goto(page.url().replace('/self-service', ''));
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page).toHaveURL(/\/self-service\/status\//);
  await page.clock.setFixedTime(lastTouch + 262_000);
  await expect(screensaver).toBeVisible();
  await expect(page).toHaveURL('/self-service/store/imbiss');
});
