import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const dialogButton = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

export const textbox = (page: Page, name: string) =>
  page.getByRole('textbox', { name, exact: true });

/** Saves the form, and waits until its save bar has gone. */
export async function save(page: Page) {
  await button(page, 'Speichern').click();
  await expect(button(page, 'Speichern')).toBeHidden();
}

/** Deletes the record whose page is open, and waits for its list. */
export async function deleteRecord(page: Page) {
  await button(page, 'Löschen').click();
  await dialogButton(page, 'Löschen').click();
  await expect(page).not.toHaveURL(/\/\d+$/);
}
