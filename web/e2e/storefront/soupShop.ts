import type { Page } from '@playwright/test';
import { expect } from '../support/fixtures';
import type { RestClient } from '../support/rest';

/** A public branch that takes cash for takeaway around the clock. */
export function createBranch(api: RestClient, fields: Record<string, unknown> = {}) {
  return api.post('/branches', {
    identifier: 'imbiss',
    name: 'Imbiss am Eck',
    street: 'Mustergasse 1',
    zipCode: '1070',
    city: 'Wien',
    isPublic: true,
    isTakeawayEnabled: true,
    isCashEnabled: true,
    openingHours: [{ type: 'daily', from: '00:00', to: '24:00' }],
    ...fields,
  });
}

/** Makes an empty server the smallest shop that takes an order: one branch, one soup. */
export async function createSoupShop(api: RestClient, config: Record<string, unknown> = {}) {
  await api.post('/config', { shopName: 'Suppentheke', title: '', enableCash: true, ...config });
  const branch = await createBranch(api);
  const category = await api.post('/categories', { name: 'Suppen' });
  const soup = await api.post('/products', { name: 'Frittatensuppe', price: 4.5, tax: 10 });
  await api.post('/menus', {
    name: 'Karte',
    branches: [branch.id],
    catalog: [{ category: category.id, products: [soup.id] }],
  });
  return branch;
}

export const cartOf = (page: Page) => page.getByRole('region', { name: 'Warenkorb' });

export async function addSoup(page: Page) {
  await page.getByRole('button', { name: 'Frittatensuppe', exact: true }).click();
  await page.getByRole('button', { name: 'Zum Warenkorb hinzufügen' }).click();
  await expect(cartOf(page)).toContainText('Frittatensuppe');
}

export async function fillCheckout(page: Page) {
  await page.getByRole('button', { name: 'Jetzt bestellen' }).click();
  await page.getByLabel('Vorname').fill('Annabell');
  await page.getByLabel('Nachname').fill('Muster');
  for (const box of await page.getByRole('checkbox', { name: /akzeptiere/ }).all())
    await box.check();
}
