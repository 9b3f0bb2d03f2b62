import { expect, it } from 'vitest';
import { formatMoney, formatPrice } from './money';
import { taxLabel } from './number';
import { excerpt } from './text';
import { addDays, dayInZone, formatDateTime } from './time';
import { formatAmount } from './units';

const spaced = (text: string) => text.replaceAll('\u00a0', ' ');

it('writes money, rates and amounts the German way', () => {
  expect(spaced(formatMoney('1234.5'))).toBe('1.234,50 €');
  expect(spaced(formatMoney('90071992547409.93', 'CHF'))).toBe('90.071.992.547.409,93 CHF');
  expect(spaced(formatPrice('7.83', 'EUR', 'APPROXIMATE'))).toBe('ca. 7,83 €');
  expect(taxLabel('4.90')).toBe('Mehrwertsteuer (4,9%)');
  expect(spaced(formatAmount('1.0', 'SERVING'))).toBe('1 Portion');
  expect(spaced(formatAmount('2', 'SERVING'))).toBe('2 Portionen');
  expect(spaced(formatAmount('0.250', 'KILOGRAM'))).toBe('0,25 kg');
});

it('shows times in the given zone', () => {
  expect(formatDateTime('2027-06-30T22:05:00Z', 'Europe/Vienna')).toBe('01.07.2027 00:05');
  expect(dayInZone('2027-06-30T22:05:00Z', 'America/New_York')).toBe('2027-06-30');
  expect(addDays('2027-03-27', 5)).toBe('2027-04-01');
});

it('cuts an excerpt at a word, within 128 characters', () => {
  expect(excerpt('x'.repeat(128))).toBe('x'.repeat(128));
  expect(excerpt('x'.repeat(129))).toBe(`${'x'.repeat(125)}...`);
  expect(excerpt('Brot mit Butter, Salz und Schnittlauch', 22)).toBe('Brot mit Butter...');
});
