import type { StyleSpecification } from 'maplibre-gl';
import { expect, test } from 'vitest';
import { resolveMapboxUrl, styleUrl, withBuildings } from './mapStyle';

test.each([
  ['', '', 'https://tiles.openfreemap.org/styles/dark'],
  ['liberty', '', 'https://tiles.openfreemap.org/styles/liberty'],
  ['mapbox://styles/shop/own', '', 'https://tiles.openfreemap.org/styles/dark'],
  ['mapbox://styles/shop/own', 'pk.1', 'mapbox://styles/shop/own'],
  ['dark', 'pk.1', 'mapbox://styles/mapbox/dark-v11'],
  ['https://maps.example/style.json', 'pk.1', 'https://maps.example/style.json'],
])('style "%s" with token "%s"', (style, token, url) => expect(styleUrl(style, token)).toBe(url));

test.each([
  ['styles/mapbox/dark-v11', '/styles/v1/mapbox/dark-v11?'],
  ['sprites/mapbox/dark-v11@2x.png', '/styles/v1/mapbox/dark-v11/sprite@2x.png?'],
  ['sprites/mapbox/dark-v11.json', '/styles/v1/mapbox/dark-v11/sprite.json?'],
  ['fonts/mapbox/Arial/0-255.pbf', '/fonts/v1/mapbox/Arial/0-255.pbf?'],
  ['mapbox.streets,mapbox.terrain', '/v4/mapbox.streets,mapbox.terrain.json?secure&'],
])('mapbox://%s', (resource, path) => {
  expect(resolveMapboxUrl(`mapbox://${resource}`, 'pk.1')).toBe(
    `https://api.mapbox.com${path}access_token=pk.1`,
  );
});

test('other providers never get the token', () => {
  expect(resolveMapboxUrl('https://maps.example/1.pbf', 'pk.1')).toBe('https://maps.example/1.pbf');
});

test('buildings stand above the ground and beneath the labels', () => {
  const source = 'openmaptiles';
  const style: StyleSpecification = {
    version: 8,
    sources: { [source]: { type: 'vector' } },
    layers: [
      { id: 'roads', type: 'line', source },
      { id: 'own-buildings', type: 'fill-extrusion', source },
      { id: 'labels', type: 'symbol', source },
    ],
  };
  expect(withBuildings(style).layers).toMatchObject([
    { id: 'roads' },
    { type: 'fill-extrusion', source, minzoom: 15, paint: { 'fill-extrusion-opacity': 0.6 } },
    { id: 'labels' },
  ]);
});
