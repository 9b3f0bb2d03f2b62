import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { commonConfig } from '../../web/vite/common.ts';

const renditions = 'icon thumbnail tiny small medium large default slider gallery original';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../**/*.@(mdx|stories.tsx)'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  staticDirs: renditions
    .split(' ')
    .map((size) => ({ from: '../fixtures/images', to: `/image/${size}` })),
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) => mergeConfig(vite, commonConfig('storybook')),
};

export default config;
