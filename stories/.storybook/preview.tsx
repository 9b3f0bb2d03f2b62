import '../../web/src/shared/styles/tokens.css';
import '../../web/src/shared/styles/base.css';
import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import { themes } from '../fixtures/themes';
import { withStorefront } from '../support/withStorefront';

// Lazy components are compiled on first use, which takes a while on a busy machine.
configure({ asyncUtilTimeout: 30_000 });

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withStorefront],
  globalTypes: {
    theme: { toolbar: { title: 'Theme', icon: 'paintbrush', items: Object.keys(themes) } },
  },
  initialGlobals: { theme: 'default' },
  parameters: {
    a11y: { test: 'error' },
    viewport: {
      options: {
        phone: { name: 'Phone', styles: { width: '390px', height: '844px' } },
        desktop: { name: 'Desktop', styles: { width: '1440px', height: '900px' } },
      },
    },
  },
};

export default preview;
