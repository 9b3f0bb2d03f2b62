import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expect } from '../support/fixtures';
import type { RestClient, Row } from '../support/rest';

type Fields = Record<string, unknown>;

const daily = (from: string, to: string) => [{ type: 'daily', from, to, isClosed: false }];

export const soup = { name: 'Frittatensuppe', price: 5, tax: 10, allergens: ['A', 'L'] };

/** A calendar day in Vienna, counted from today, as `YYYY-MM-DD`. */
export function dayInVienna(daysAhead: number): string {
  const instant = new Date(Date.now() + daysAhead * 24 * 60 * 60 * 1000);
  return instant.toLocaleDateString('sv-SE', { timeZone: 'Europe/Vienna' });
}

/** Adds a branch that is always open for takeaway, with a menu of its own. */
export async function createBranch(
  api: RestClient,
  fields: Fields = {},
  categories: Record<string, Fields[]> = { Speisen: [soup] },
) {
  const identifier = `test-${randomBytes(4).toString('hex')}`;
  const branch = await api.post('/branches', {
    identifier,
    name: `Testlokal ${identifier.slice(5)}`,
    street: 'Probegasse 1',
    zipCode: '1070',
    city: 'Wien',
    phone: '+4310000001',
    isPublic: true,
    isTakeawayEnabled: true,
    isCashEnabled: true,
    openingHours: daily('00:00', '00:00'),
    ...fields,
  });
  const products: Row[] = [];
  const catalog = [];
  for (const [name, rows] of Object.entries(categories)) {
    const category = await api.post('/categories', { name });
    const start = products.length;
    for (const row of rows) products.push(await api.post('/products', row));
    catalog.push({ category: category.id, products: products.slice(start).map(({ id }) => id) });
  }
  await api.post('/menus', { name: identifier, branches: [branch.id], catalog });

  const orders = () => api.get<Row[]>(`/orders?branch=${branch.id}`);
  return {
    id: branch.id,
    path: `/store/${identifier}`,
    products,
    orders,
    async onlyOrder(): Promise<Row> {
      const all = await orders();
      expect(all).toHaveLength(1);
      return all[0]!;
    },
  };
}

export async function openProduct(page: Page, name: string) {
  await page.getByRole('button', { name, exact: true }).click();
  return page.getByRole('dialog', { name });
}

export async function addToCart(page: Page, name: string, amount?: string) {
  const overlay = await openProduct(page, name);
  if (amount) await overlay.getByLabel('Menge').fill(amount);
  await overlay.getByRole('button', { name: 'Zum Warenkorb hinzufügen' }).click();
}

/** Opens the phone's cart sheet. */
export async function openCart(page: Page) {
  await page.getByRole('button', { name: /im Warenkorb/ }).click();
  return page.getByRole('dialog', { name: 'Warenkorb' });
}

export async function goToCheckout(page: Page) {
  const cart = await openCart(page);
  await cart.getByRole('button', { name: 'Jetzt bestellen' }).click();
  await expect(page.getByRole('heading', { name: 'Bestellvorgang' })).toBeVisible();
}

export async function acceptTerms(page: Page) {
  await page.getByRole('checkbox', { name: /AGB/ }).check();
  await page.getByRole('checkbox', { name: /Datenschutz/ }).check();
}

export async function fillCheckout(page: Page) {
  await page.getByLabel('Vorname').first().fill('Anna');
  await page.getByLabel('Nachname').first().fill('Muster');
  await page.getByRole('textbox', { name: 'E-Mail' }).fill('anna@example.com');
  await acceptTerms(page);
}

export const submitButton = (page: Page, name = 'Bestellung abschicken') =>
  page.getByRole('button', { name, exact: true });

export async function expectThanks(page: Page) {
  await expect(page.getByRole('heading', { name: /^Vielen Dank/, level: 1 })).toBeVisible();
}

/** Goes through the date picker, which offers the first available day, and the time picker. */
export async function pickFirstDayAt(page: Page, hour: string, minute: string) {
  await page.getByRole('button', { name: /^Wunschtermin/ }).click();
  await page.getByRole('button', { name: 'Speichern' }).click();
  await page.getByRole('group', { name: 'Stunde' }).getByLabel(hour).check();
  await page.getByRole('group', { name: 'Minute' }).getByLabel(minute).check();
  await page.getByRole('button', { name: 'Speichern' }).click();
}

/** Whether a request is the GraphQL operation of that name. */
export function isOperation(request: { postData: () => string | null }, name: string): boolean {
  return request.postData()?.includes(`"operationName":"${name}"`) ?? false;
}
