import { expect, test } from 'vitest';
import { magnetsOf, move, resize } from './geometry';

const box = { x: 100, y: 100, width: 200, height: 100, rotation: 0 };
const magnets = magnetsOf([{ x: 0, y: 0, width: 1000, height: 600 }], 8);
const free = { magnets, keepsRatio: false };

test('a moved box snaps with its centre or an edge, but only from nearby', () => {
  expect(move(box, { x: 295, y: -96 }, magnets)).toEqual({
    box: { x: 400, y: 0, width: 200, height: 100 },
    guides: { x: 500, y: 0 },
  });
  expect(move(box, { x: 20.4, y: 20 }, magnets).box).toMatchObject({ x: 120, y: 120 });
});

test('resizing keeps the opposite sides, snaps the pulled one and never turns a box over', () => {
  const pulled = (grip: [number, number], x: number, y: number) =>
    Object.values(resize(box, grip, { x, y }, free).box);
  expect(pulled([-1, -1], -50, 30)).toEqual([50, 130, 250, 70]);
  expect(pulled([1, 0], 195, 77)).toEqual([100, 100, 400, 100]);
  expect(pulled([-1, 0], 900, 0)).toEqual([292, 100, 8, 100]);
});

test('a corner can keep the proportions', () => {
  const { box: grown } = resize(box, [1, 1], { x: 100, y: 0 }, { magnets, keepsRatio: true });
  expect(grown).toEqual({ x: 100, y: 100, width: 300, height: 150 });
});

test('a box that is turned a quarter grows wider when it is pulled down', () => {
  const { box: grown } = resize({ ...box, rotation: 90 }, [1, 0], { x: 0, y: 40 }, free);
  expect(grown).toEqual({ x: 80, y: 120, width: 240, height: 100 });
});
