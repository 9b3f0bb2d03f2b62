import { expect, test } from 'vitest';
import { readDay, readDecimal, readTime, slug, writeDecimal } from './notation';

test.each([
  ['4,90', '4.9'],
  ['4.90', '4.9'],
  [',5', '0.5'],
  ['1.234,56', '1234.56'],
  ["1'234.50", '1234.5'],
  ['1.000.000', '1000000'],
  ['-0,10', '-0.1'],
  ['90071992547409,93', '90071992547409.93'],
])('reads the price %s', (text, value) => {
  expect(readDecimal(text, 2)).toEqual({ value });
});

test.each([
  ['1.290', 'Meinen Sie 1290 oder 1,290?'],
  ['1,2,3', 'eine Zahl'],
  ['1e3', 'eine Zahl'],
  ['-', 'eine Zahl'],
  ['0,125', 'höchstens 2 Nachkommastellen'],
])('refuses the price %s', (text, reason) => {
  expect(readDecimal(text, 2)).toEqual({ error: expect.stringContaining(reason) });
});

test('writes decimals with a comma and without grouping', () => {
  expect(writeDecimal('1234.5', 2)).toBe('1234,50');
  expect(writeDecimal('10.00')).toBe('10');
});

test('reads times as people type them', () => {
  const read = ['9', '18', '930', '9.30', '0930', '23:59'].map((text) => readTime(text));
  expect(read).toEqual(
    ['09:00', '18:00', '09:30', '09:30', '09:30', '23:59'].map((value) => ({ value })),
  );
  for (const text of ['', '24:00', '25', '9:60', '9:5'])
    expect(readTime(text)).toHaveProperty('error');
  expect(readTime('24', true)).toEqual({ value: '24:00' });
});

test('reads only days that exist', () => {
  expect(readDay('1.3.27')).toEqual({ value: '2027-03-01' });
  expect(readDay('29.02.2028')).toEqual({ value: '2028-02-29' });
  for (const text of ['29.02.2027', '1.13.2027', 'morgen'])
    expect(readDay(text)).toHaveProperty('error');
});

test('derives a short name', () => {
  expect(slug(' Café & Bäckerei Süßmaier! ')).toBe('cafe-baeckerei-suessmaier');
});
