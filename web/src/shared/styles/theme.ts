import { black, contrast, darkenFor, mix, parseColor, toHex, white, type Rgb } from './color';

export interface Theme {
  primaryColor: string;
  secondaryColor: string;
  font: string;
  borderRadius: string;
}

export const defaultTheme: Theme = {
  primaryColor: '#60A531',
  secondaryColor: '#CDD145',
  font: 'Quicksand',
  borderRadius: '0.6rem',
};

const defaultPrimary: Rgb = [0x60, 0xa5, 0x31];
const defaultSecondary: Rgb = [0xcd, 0xd1, 0x45];
const greyFill: Rgb = [0xf0, 0xf0, 0xed];
const readable = 4.6;

/**
 * The CSS variables for a theme. Owners pick any colours they like, so everything that carries
 * text is a derived shade that meets WCAG AA.
 */
export function themeVariables(theme: Theme): Record<`--${string}`, string> {
  const primary = parseColor(theme.primaryColor) ?? defaultPrimary;
  const secondary = parseColor(theme.secondaryColor) ?? defaultSecondary;
  const soft = mix(primary, white, 0.88);
  const accent = darkenFor(darkenFor(primary, soft, readable), greyFill, readable);

  // Yellows and pastels turn muddy when darkened, so their buttons get dark text instead.
  const isLight = contrast(primary, white) < 2.2 && contrast(primary, white) > 1.15;
  const action = isLight ? primary : darkenFor(primary, white, readable);
  const family = (theme.font || defaultTheme.font).replace(/["\\]/g, '');

  return {
    '--color-primary': toHex(primary),
    '--color-secondary': toHex(secondary),
    '--color-action': toHex(action),
    '--color-action-hover': toHex(mix(action, black, 0.12)),
    '--color-on-action': toHex(isLight ? black : white),
    '--color-accent': toHex(accent),
    '--color-accent-soft': toHex(soft),
    '--color-accent-deep': toHex(darkenFor(primary, white, 12)),
    '--font-family': `"${family}", system-ui, sans-serif`,
    '--radius': theme.borderRadius || defaultTheme.borderRadius,
  };
}
