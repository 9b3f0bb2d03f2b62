import { defineConfig } from '@playwright/test';
import base from '../../../playwright.config.ts';

// The files here end in .shots.ts, so that the browser tests pass over them.
export default defineConfig(base, {
  testDir: '.',
  testMatch: '*.shots.ts',
  outputDir: '../../../test-results',
  workers: 1,
});
