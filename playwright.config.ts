import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './web/vite/chromium.ts';

export default defineConfig({
  testDir: 'web/e2e',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: chromiumOptions,
    locale: 'de-AT',
    timezoneId: 'Europe/Vienna',
    viewport: { width: 1280, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
