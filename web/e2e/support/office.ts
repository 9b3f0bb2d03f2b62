import { expect, type Locator, type Page } from '@playwright/test';

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

export const dialogButton = (page: Page, name: string) => button(page.getByRole('dialog'), name);

export const textbox = (within: Page | Locator, name: string) =>
  within.getByRole('textbox', { name, exact: true });

/** Saves the form, and waits until its save bar has gone. */
export async function save(page: Page) {
  await button(page, 'Speichern').click();
  await expect(button(page, 'Speichern')).toBeHidden();
}

/** Saves a record, and waits until its own page shows, which a new one has yet to get. */
export async function saveRecord(page: Page) {
  await save(page);
  await expect(page).not.toHaveURL(/\/new$/);
  await expect(button(page, 'Löschen')).toBeVisible();
}

/** Deletes the record whose page is open, and waits for its list. */
export async function deleteRecord(page: Page) {
  await button(page, 'Löschen').click();
  await dialogButton(page, 'Löschen').click();
  await expect(page).not.toHaveURL(/\/\d+$/);
}
