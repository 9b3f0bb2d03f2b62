import { describe, expect, it } from 'vitest';
import { contrast, parseColor, toHex } from './color';
import { defaultTheme, themeVariables } from './theme';

function ratio(first = '', second = ''): number {
  const [text, ground] = [parseColor(first), parseColor(second)];
  return text && ground ? contrast(text, ground) : 0;
}

describe('themeVariables', () => {
  it('keeps text readable whatever colour the owner picks', () => {
    const levels = [0, 51, 102, 153, 204, 255];
    const colors = levels.flatMap((red) =>
      levels.flatMap((green) => levels.map((blue) => toHex([red, green, blue]))),
    );
    for (const color of colors) {
      const shades = themeVariables({
        ...defaultTheme,
        primaryColor: color,
        secondaryColor: color,
      });
      const pairs = [
        [shades['--color-on-action'], shades['--color-action']],
        [shades['--color-on-action'], shades['--color-action-hover']],
        [shades['--color-accent'], shades['--color-accent-soft']],
        [shades['--color-accent'], '#ffffff'],
        ['#ffffff', shades['--color-accent-deep']],
      ];
      for (const [text, ground] of pairs) {
        expect(ratio(text, ground), `${color}: ${text} on ${ground}`).toBeGreaterThanOrEqual(4.5);
      }
    }
  });

  it('falls back to the default for a colour it cannot read', () => {
    expect(themeVariables({ ...defaultTheme, primaryColor: 'grün' })).toEqual(
      themeVariables(defaultTheme),
    );
  });
});
