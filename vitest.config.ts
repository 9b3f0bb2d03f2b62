import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumOptions } from './web/vite/chromium.ts';
import { commonConfig, fromRoot } from './web/vite/common.ts';

export default defineConfig({
  cacheDir: fromRoot('.cache/vite/vitest'),
  test: {
    projects: [
      {
        ...commonConfig('unit'),
        test: { name: 'unit', include: ['web/src/**/*.test.ts'] },
      },
      {
        ...commonConfig('stories'),
        plugins: [storybookTest({ configDir: fromRoot('stories/.storybook') })],
        test: {
          name: 'stories',
          testTimeout: 60_000,
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            api: { host: '127.0.0.1' },
            provider: playwright({
              launchOptions: chromiumOptions,
              contextOptions: { reducedMotion: 'reduce' },
            }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
