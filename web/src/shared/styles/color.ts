/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

export const white: Rgb = [255, 255, 255];
export const black: Rgb = [0, 0, 0];

/** Reads `#RRGGBB`; anything else gives undefined. */
export function parseColor(hex: string): Rgb | undefined {
  if (!/^#[0-9a-f]{6}$/i.test(hex)) return undefined;
  const channel = (start: number) => parseInt(hex.slice(start, start + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export function toHex(color: Rgb): string {
  return `#${color.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** Moves `from` towards `to` by a share between 0 and 1. */
export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2) => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

function luminance([red, green, blue]: Rgb): number {
  const linear = (channel: number) => {
    const value = channel / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(first: Rgb, second: Rgb): number {
  const levels = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** Darkens a colour just enough to reach `ratio` against a light ground. */
export function darkenFor(color: Rgb, ground: Rgb, ratio: number): Rgb {
  for (let percent = 0; percent < 100; percent += 1) {
    const shade = mix(color, black, percent / 100);
    if (contrast(shade, ground) >= ratio) return shade;
  }
  return black;
}
