import { expect, test } from 'vitest';
import { fitText } from './fitText';

const halfAsWideAsHigh = (text: string) => text.length / 2;
const fit = (text: string, width: number, height: number) =>
  fitText(text, { width, height }, 20, halfAsWideAsHigh);

test('a text that fits keeps its size, and wraps at spaces and line breaks only', () => {
  expect(fit('Käsespätzle groß\nab 9,50\u00a0€', 110, 200)).toEqual({
    lines: ['Käsespätzle', 'groß', 'ab 9,50\u00a0€'],
    size: 20,
  });
});

test('a long word shrinks instead of being cut', () => {
  const { lines, size } = fit('Zwiebelrostbraten', 85, 200);
  expect(lines).toEqual(['Zwiebelrostbraten']);
  expect(size).toBeLessThanOrEqual(10);
  expect(size).toBeGreaterThan(9.5);
});

test('many words shrink until their lines fit the height', () => {
  const { lines, size } = fit('eins zwei drei vier fünf sechs', 100, 30);
  expect(lines).toEqual(['eins zwei drei', 'vier fünf sechs']);
  expect(size * 1.2 * 2).toBeLessThanOrEqual(30);
});

test('a box that nothing fits into ends the search', () => {
  expect(fit('Semmel', 1, 1).size).toBe(4);
});
