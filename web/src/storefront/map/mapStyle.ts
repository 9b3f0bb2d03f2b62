import type { LayerSpecification, StyleSpecification } from 'maplibre-gl';

const MAPBOX_API = 'https://api.mapbox.com';

/** The keyless styles, each with the Mapbox style that a token replaces it with. */
const namedStyles: Record<string, string> = {
  dark: 'dark-v11',
  liberty: 'streets-v12',
  bright: 'outdoors-v12',
  positron: 'light-v11',
};

/** The address of the style that the shop's settings mean. */
export function styleUrl(style: string, token: string): string {
  if (/^https?:\/\//.test(style) || (token && style.startsWith('mapbox://'))) return style;
  const name = Object.hasOwn(namedStyles, style) ? style : 'dark';
  return token
    ? `mapbox://styles/mapbox/${namedStyles[name]}`
    : `https://tiles.openfreemap.org/styles/${name}`;
}

const mapboxPaths: [RegExp, string][] = [
  [/^styles\/(.+)/, '/styles/v1/$1'],
  [/^sprites\/(.+?)((@\dx)?\.\w+)$/, '/styles/v1/$1/sprite$2'],
  [/^fonts\/(.+)/, '/fonts/v1/$1'],
  [/^tiles\/(.+)/, '/v4/$1'],
  [/^(.+)/, '/v4/$1.json?secure'],
];

/** MapLibre does not know Mapbox's own scheme. The token goes to Mapbox and to nobody else. */
export function resolveMapboxUrl(url: string, token: string): string {
  const resource = /^mapbox:\/\/([^?]+)/.exec(url)?.[1];
  const rule = resource && mapboxPaths.find(([pattern]) => pattern.test(resource));
  if (!rule) return url;
  const path = resource.replace(...rule);
  return `${MAPBOX_API}${path}${path.includes('?') ? '&' : '?'}access_token=${encodeURIComponent(token)}`;
}

function buildingsLayer(source: string): LayerSpecification {
  return {
    id: 'theke-buildings',
    type: 'fill-extrusion',
    source,
    'source-layer': 'building',
    minzoom: 15,
    paint: {
      'fill-extrusion-color': '#aaaaaa',
      'fill-extrusion-opacity': 0.6,
      // OpenMapTiles' names first, then Mapbox's.
      'fill-extrusion-height': ['coalesce', ['get', 'render_height'], ['get', 'height'], 0],
      'fill-extrusion-base': ['coalesce', ['get', 'render_min_height'], ['get', 'min_height'], 0],
    },
  };
}

/** Gives a style 3D buildings beneath its labels, in place of any that it has itself. */
export function withBuildings(style: StyleSpecification): StyleSpecification {
  // Mapbox describes its globe in a way that MapLibre rejects.
  const { projection: _projection, ...flatStyle } = style;
  const source = ['openmaptiles', 'composite'].find((name) => name in style.sources);
  if (!source) return flatStyle;
  const layers: LayerSpecification[] = style.layers.filter(({ type }) => type !== 'fill-extrusion');
  const aboveGround = layers.findLastIndex(({ type }) => type !== 'symbol') + 1;
  return { ...flatStyle, layers: layers.toSpliced(aboveGround, 0, buildingsLayer(source)) };
}
