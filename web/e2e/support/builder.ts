import { expect, type Locator, type Page } from '@playwright/test';

/** The page builder's controls, by what an editor calls them. */
export function builderOn(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  const panel = page.getByRole('tabpanel');
  const status = (text: string) =>
    expect(page.getByRole('status').getByText(text, { exact: true })).toBeVisible();

  return {
    button,
    tab,
    panel,
    status,
    preview: page.frameLocator('iframe[title=Vorschau]').getByRole('main'),
    input: (name: string) => panel.getByRole('textbox', { name, exact: true }),

    async addSection(name: string) {
      await tab('Abschnitte');
      if (await button('Alle Abschnitte').isVisible()) await button('Alle Abschnitte').click();
      await button('Abschnitt hinzufügen').click();
      await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    },

    async publish() {
      await button('Veröffentlichen').click();
      await status('Alles veröffentlicht');
    },

    async choose(action: string) {
      await button('Weitere Aktionen').click();
      await page.getByRole('menuitem', { name: action }).click();
    },
  };
}

/** Picks a row up by its handle, presses each key until its announcement comes, and drops the row. */
export async function moveByKeyboard(handle: Locator, steps: [key: string, announced: string][]) {
  const page = handle.page();
  await handle.press('Space');
  await expect(handle).toHaveAttribute('aria-pressed', 'true');
  // The keys are listened to, and the rows measured, only after the next frames.
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await new Promise(requestAnimationFrame);
  });
  for (const [key, announced] of steps) {
    await page.keyboard.press(key);
    await expect(page.getByText(announced)).toBeAttached();
  }
  await page.keyboard.press('Space');
  await expect(handle).not.toHaveAttribute('aria-pressed', 'true');
}
