import type { CSSProperties } from 'react';
import type { SegmentLook } from '../api/schema.generated';
import {
  black,
  contrast,
  darkenFor,
  mix,
  parseColor,
  toHex,
  white,
  type Rgb,
} from '../styles/color';
import type { Branding } from '../templates/artwork';

type Palette = Record<'ground' | 'panel' | 'ink' | 'muted' | 'accent', Rgb>;

const readable = 4.6;

function lightenFor(color: Rgb, ground: Rgb): Rgb {
  return contrast(color, ground) >= readable ? color : lightenFor(mix(color, white, 0.1), ground);
}

function onDark(ground: Rgb, panel: Rgb, secondary: Rgb): Palette {
  const lighter = contrast(ground, white) < contrast(panel, white) ? ground : panel;
  const muted = lightenFor(mix(white, ground, 0.25), lighter);
  return { ground, panel, ink: white, muted, accent: lightenFor(secondary, lighter) };
}

const palettes: Record<SegmentLook, (primary: Rgb, secondary: Rgb) => Palette> = {
  DARK(primary, secondary) {
    const ground = mix([12, 12, 12], primary, 0.12);
    return onDark(ground, mix(ground, white, 0.07), secondary);
  },
  BRAND(primary, secondary) {
    const ground = darkenFor(primary, white, 7);
    return onDark(ground, mix(ground, black, 0.18), secondary);
  },
  LIGHT(primary) {
    const ground = mix(primary, white, 0.91);
    const ink = mix(primary, black, 0.82);
    const accent = darkenFor(primary, ground, readable);
    return { ground, panel: white, ink, muted: mix(ink, white, 0.25), accent };
  },
};

/** The CSS variables of a look. Owners pick any colours, so each is shaded until it is readable. */
export function lookStyle(look: SegmentLook, { shop }: Branding): CSSProperties {
  const colorOf = (hex: string) => parseColor(hex) ?? black;
  const palette = palettes[look](colorOf(shop.primaryColor), colorOf(shop.secondaryColor));
  return Object.fromEntries(
    Object.entries(palette).map(([name, rgb]) => [`--${name}`, toHex(rgb)]),
  );
}
