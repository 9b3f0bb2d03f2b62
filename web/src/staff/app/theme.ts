import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const dialogProps = {
  closeButtonProps: { 'aria-label': 'Schließen' },
  overlayProps: { backgroundOpacity: 0.4 },
  // Its <header> would count as a second banner of the page.
  attributes: { header: { role: 'none' } },
};
const inputWrapperOrder = ['label', 'input', 'description', 'error'];

export const theme = createTheme({
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  primaryColor: 'brand',
  primaryShade: 8,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  black: '#1f2421',
  colors: {
    // prettier-ignore
    brand: ['#f1f7ed', '#e3f0da', '#c9e2b8', '#aad191', '#8abf68', '#70b145', '#60a531', '#4a8524', '#376a19', '#2a5412'],
    // prettier-ignore
    red: ['#fef2f1', '#fde3e1', '#fac5c1', '#f5a19a', '#ee7a71', '#e5564b', '#d63a2e', '#c42b20', '#b3231a', '#8f1a13'],
  },
  headings: {
    fontWeight: '650',
    sizes: {
      h1: { fontSize: '1.3125rem', lineHeight: '1.3' },
      h2: { fontSize: '0.9375rem', lineHeight: '1.4' },
      h3: { fontSize: '0.875rem', lineHeight: '1.4' },
    },
  },
  components: {
    Anchor: { defaultProps: { inherit: true } },
    Text: { defaultProps: { size: 'sm' } },
    InputWrapper: { defaultProps: { inputWrapperOrder } },
    Modal: { defaultProps: { centered: true, radius: 'lg', ...dialogProps } },
    Drawer: { defaultProps: dialogProps },
    Menu: {
      defaultProps: { position: 'bottom-end', shadow: 'md', withInitialFocusPlaceholder: false },
    },
  },
});

/** Mantine's own greys and red are too faint for small text. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-dimmed': '#5c635e',
    '--mantine-color-placeholder': '#6d746f',
    '--mantine-color-error': '#b3231a',
  },
});
