import { formatMoney } from '../../shared/format/money';
import { formatDecimal } from '../../shared/format/number';
import { useStaff } from '../session/staff';

export interface Point {
  label: string;
  value: string;
}

export type Unit = 'count' | 'money' | 'hours' | 'stars';

const oneDecimal = new Intl.NumberFormat('de-DE', {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const percent = new Intl.NumberFormat('de-DE', { style: 'percent' });

export function useFormat(unit: Unit): (value: string) => string {
  const { currency } = useStaff().shop;
  return {
    count: formatDecimal,
    money: (value: string) => formatMoney(value, currency),
    hours: (value: string) => `${formatDecimal(value)}\u00a0Std.`,
    stars: (value: string) => oneDecimal.format(value as Intl.StringNumericLiteral),
  }[unit];
}

/** For lengths, shades and rounded percentages only. What is shown stays an exact string. */
export const magnitude = (value: string) => Number(value);

export const formatShare = (share: number) => percent.format(share);

export const isEmpty = (series: Point[]) => series.every(({ value }) => magnitude(value) === 0);

export const largest = (series: Point[]) =>
  Math.max(...series.map(({ value }) => magnitude(value)));
