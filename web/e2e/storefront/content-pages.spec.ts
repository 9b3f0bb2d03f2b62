import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectAccessible, PHONE, test } from '../support/fixtures';

/** Stops the page's timers, which then move only with `page.clock.runFor`. */
async function stopClock(page: Page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
}

for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`the demo's pages fit a ${device} and are accessible`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const path of ['/baeckerei', '/backstube', '/catering', '/jobs']) {
      await page.goto(path);
      await expect(page.locator('[data-section]').first()).toBeVisible();
      await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        viewport.width,
      );
      await expectAccessible(page);
    }
  });
}

test('a visitor reads the news, follows anchors and leafs through the gallery', async ({
  page,
}) => {
  await page.goto('/baeckerei');
  await page.getByRole('button', { name: 'News' }).click();
  await expect(page.getByRole('dialog').getByAltText(/Brot des Monats/)).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Zum nächsten Abschnitt' }).click();
  await expect(page.getByRole('heading', { name: 'Ihre Bäckerei ums Eck' })).toBeInViewport();
  await expect(page.getByRole('listitem').filter({ hasText: 'Bauernbrot' })).toContainText(
    '6,80 € / kg',
  );
  await page.getByRole('link', { name: 'Mehr erfahren' }).click();
  await expect(page).toHaveTitle('Feste und Catering - Genusshaus Muster');

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: /Tortenkarte/ }).click();
  expect((await downloading).suggestedFilename()).toBe('Tortenkarte.pdf');
  await page.getByRole('link', { name: 'Fest anfragen' }).click();
  await expect(page.getByLabel('Vorname')).toBeInViewport();

  await page.goto('/backstube#galerie');
  const gallery = page.locator('#galerie');
  await expect(gallery.getByRole('heading')).toBeInViewport();
  await expect(gallery.getByRole('link')).toHaveCount(8);
  await gallery.getByRole('button', { name: 'Alle Bilder anzeigen' }).click();
  await expect(gallery.getByRole('link')).toHaveCount(12);
  await gallery.getByRole('link', { name: 'Bauernbrot' }).click();
  await expect(page.getByRole('dialog').getByAltText('Bauernbrot')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('dialog').getByAltText('Handsemmel')).toBeVisible();
});

test('going back closes the lightbox', async ({ page }) => {
  await page.goto('/baeckerei');
  await page.getByRole('link', { name: 'Mehr erfahren' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Feste und Catering');
  await page.locator('a[data-lightbox]').first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the sliders keep their timings', async ({ page }) => {
  await page.clock.install();
  await page.goto('/baeckerei');
  const dot = (number: number) => page.getByRole('button', { name: `Bild ${number} von 3` });
  const expectSlide = (number: number) =>
    expect(dot(number)).toHaveAttribute('aria-current', 'true');
  await dot(1).waitFor();
  await stopClock(page);

  await dot(3).click();
  await page.clock.runFor(4000);
  await dot(3).click();
  await page.clock.runFor(4999);
  await expectSlide(3);
  await page.clock.runFor(1);
  await expectSlide(1);

  const strip = page.locator('[data-section=sectionSlider]');
  const scrolled = () =>
    strip
      .getByRole('link')
      .first()
      .evaluate((link) => link.parentElement?.scrollLeft);
  const [left, right] = [strip.getByLabel('Nach links'), strip.getByLabel('Nach rechts')];
  await expect(left).toBeDisabled();
  await right.hover();
  await page.mouse.down();
  await page.clock.runFor(200);
  await page.mouse.up();
  await page.clock.runFor(200);
  expect(await scrolled()).toBe(150);

  await page.mouse.down();
  await page.clock.runFor(5000);
  await expect(right).toBeDisabled();
  await page.mouse.up();
  await expect(left).toBeEnabled();
});

test('sections move in as they come near, unless the visitor wants less motion', async ({
  page,
}) => {
  const gallery = page.locator('#galerie');
  for (const [reducedMotion, animated] of [
    ['no-preference', 1],
    ['reduce', 0],
  ] as const) {
    await page.emulateMedia({ reducedMotion });
    await page.goto('/backstube');
    await expect(gallery).not.toBeInViewport();
    await gallery.getByRole('heading').scrollIntoViewIfNeeded();
    await expect(gallery).toBeInViewport();
    await expect(gallery.locator('[data-revealed]')).toHaveCount(animated);
  }
});

test('a draft is a 404 for visitors and marked for editors', async ({ page, staffPage }) => {
  expect((await page.goto('/sommerfest'))?.status()).toBe(404);
  await expect(page.getByText('Leider wurde die angeforderte Seite nicht gefunden.')).toBeVisible();

  await staffPage.goto('/sommerfest');
  await expect(staffPage.getByRole('heading', { name: 'Sommerfest' })).toBeVisible();
  await expect(staffPage.getByText('Diese Seite ist noch nicht öffentlich.')).toBeVisible();
  await expectAccessible(staffPage);
});
