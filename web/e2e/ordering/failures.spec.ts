import type { Page, Route } from '@playwright/test';
import { expect, PHONE, test } from '../support/fixtures';
import type { RestClient } from '../support/rest';
import {
  addToCart,
  createBranch,
  expectThanks,
  fillCheckout,
  goToCheckout,
  isOperation,
  soup,
  submitButton,
} from './shop';

test.use({ viewport: PHONE });

async function readyToSubmit(page: Page, api: RestClient) {
  const branch = await createBranch(api);
  await page.goto(branch.path);
  await addToCart(page, soup.name);
  await goToCheckout(page);
  await fillCheckout(page);
  return branch;
}

/** Submits while something goes wrong between browser and server. */
async function submitThrough(page: Page, mishap: (route: Route) => Promise<void>) {
  await page.route('/graphql', (route) =>
    isOperation(route.request(), 'OrderPlace') ? mishap(route) : route.fallback(),
  );
  await submitButton(page).click();
  await expect(page.getByRole('alert')).toHaveText('Ein unbekannter Fehler ist aufgetreten.');
  await expect(submitButton(page)).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });
}

async function loseTheAnswer(route: Route) {
  await route.fetch();
  await route.abort('connectionreset');
}

test('a server error, a lost answer and a reload still make one order', async ({ page, api }) => {
  const branch = await readyToSubmit(page, api);
  await submitThrough(page, (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
  expect(await branch.orders()).toEqual([]);

  await submitThrough(page, loseTheAnswer);
  await page.reload();
  await submitButton(page).click();
  await expectThanks(page);
  expect(page.url()).toContain(`/status/${String((await branch.onlyOrder()).uid)}/`);
});

test('a change after a lost answer does not order twice', async ({ page, api }) => {
  const branch = await readyToSubmit(page, api);
  await submitThrough(page, loseTheAnswer);
  await page.getByLabel('Kommentar').fill('Ist das angekommen?');
  await submitButton(page).click();

  await page.getByRole('button', { name: 'Bestellung ansehen' }).click();
  await expectThanks(page);
  await branch.onlyOrder();
});

test('a price that rose is shown before anything is ordered', async ({ page, api }) => {
  // A page that hears of the change would show the new price before the click.
  await page.route(/storeChanged/, (route) => route.abort());
  const branch = await readyToSubmit(page, api);
  const due = page.getByText('Zu bezahlen').locator('..');
  await expect(due).toContainText('5,00 €');
  await api.put(`/products/${branch.products[0]!.id}`, { price: 6 });

  await submitButton(page).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(due).toContainText('6,00 €');
  expect(await branch.orders()).toEqual([]);
  await submitButton(page).click();
  await expectThanks(page);
  expect(await branch.onlyOrder()).toMatchObject({ pricing: { totalGross: 6 } });
});

const brokenStorages = {
  full() {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked() {
    for (const name of ['sessionStorage', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
};

for (const [state, breakStorage] of Object.entries(brokenStorages)) {
  test(`with ${state} storage the customer is warned and can order`, async ({ page, api }) => {
    await page.addInitScript({ content: `({ ${breakStorage} }).${state}()` });
    const branch = await readyToSubmit(page, api);
    await expect(page.getByText('Ihr Browser kann den Warenkorb nicht speichern.')).toBeVisible();
    await submitButton(page).click();
    await expectThanks(page);
    await branch.onlyOrder();
  });
}
