import type { Locator, Page } from '@playwright/test';
import { expect } from '../support/fixtures';

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

export const textbox = (within: Page | Locator, name: string) =>
  within.getByRole('textbox', { name, exact: true });

export async function save(page: Page) {
  await button(page, 'Speichern').click();
  await expect(button(page, 'Speichern')).toBeHidden();
  await expect(page).not.toHaveURL(/\/new$/);
  await expect(button(page, 'Löschen')).toBeVisible();
}

export async function remove(page: Page) {
  await button(page, 'Löschen').click();
  await button(page.getByRole('dialog'), 'Löschen').click();
  await expect(page).not.toHaveURL(/\/\d+$/);
}

export function chooseFile(page: Page, content: string, encoding: BufferEncoding = 'utf8') {
  const file = { name: 'karte.csv', mimeType: 'text/csv', buffer: Buffer.from(content, encoding) };
  return page.getByLabel('Tabelle hochladen').setInputFiles(file);
}
