import { realpathSync } from 'node:fs';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { mergeConfig, type UserConfig } from 'vite';
import { precompress } from './precompress.ts';

export const fromRoot = (...segments: string[]) =>
  path.resolve(import.meta.dirname, '../..', ...segments);

/** What builds, the dev server, Storybook and Vitest share. `name` keeps their caches apart. */
export function commonConfig(name: string): UserConfig {
  return {
    plugins: [react()],
    cacheDir: fromRoot('.cache/vite', name),
    server: { fs: { allow: [fromRoot(), realpathSync(fromRoot('node_modules'))] } },
  };
}

/** Builds web/src/NAME into web/dist/NAME, which the Go binary embeds. */
export function appConfig(name: string, overrides: UserConfig): UserConfig {
  const app: UserConfig = {
    root: fromRoot('web/src', name),
    plugins: [precompress()],
    build: {
      outDir: fromRoot('web/dist', name),
      emptyOutDir: true,
      reportCompressedSize: false,
      // The content security policy allows no data: fonts or scripts.
      assetsInlineLimit: 0,
      // The map, which loads only on request, is the largest.
      chunkSizeWarningLimit: 1200,
    },
  };
  return mergeConfig(mergeConfig(commonConfig(name), app), overrides);
}
