import { expect, test } from 'vitest';
import { pageOf, turnAt, turnsOf, type Slide } from './playlist';

const slide = (fields: object) => ({ duration: 10, times: null, ...fields }) as Slide;
const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);

test('a long category is spread evenly over its pages, with every product once', () => {
  const products = numbers(17);
  const turns = turnsOf([slide({ category: { products } })], false);
  expect(turns.map((turn) => pageOf(products, turn).length)).toEqual([6, 6, 5]);
  expect(turns.flatMap((turn) => pageOf(products, turn))).toEqual(products);
  expect(turnsOf([slide({ category: { products }, isCompact: true })], true)).toHaveLength(2);
});

test('turns follow each other by their durations, and start over', () => {
  const turns = turnsOf([slide({ title: 'A' }), slide({ title: 'B', duration: 5 })], false);
  const titles = [0, 9_999, 10_000, 14_999, 15_000].map(
    (at) => turnAt(turns, at)?.turn.slide.title,
  );
  expect(titles).toEqual(['A', 'A', 'B', 'B', 'A']);
  expect(turnAt(turns, 27_000)).toMatchObject({ elapsed: 2_000, remaining: 3_000 });
});

test('a slide plays from the start of its time until just before the end', () => {
  const [from, to] = ['2027-07-01T09:00:00Z', '2027-07-01T12:00:00Z'];
  const turns = turnsOf([slide({ times: [{ from, to }] }), slide({ times: [] })], false);
  expect(turnAt(turns, Date.parse(from) - 1)).toBeUndefined();
  expect(turnAt(turns, Date.parse(from))?.turn).toBe(turns[0]);
  expect(turnAt(turns, Date.parse(to))).toBeUndefined();
  expect(turnAt([], Date.parse(to))).toBeUndefined();
});
