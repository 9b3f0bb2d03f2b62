import type { PriceModel } from '../api/schema.generated';

const formats = new Map<string, Intl.NumberFormat>();

const prefixes: Record<PriceModel, string> = { FIXED: '', APPROXIMATE: 'ca. ', MINIMUM: 'ab ' };

/** `"1234.5"` as `1.234,50 €`, with a space that does not break. */
export function formatMoney(value: string, currency = 'EUR'): string {
  const format =
    formats.get(currency) ??
    new Intl.NumberFormat('de-DE', {
      style: 'currency',
      currency,
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
    });
  formats.set(currency, format);
  return format.format(value as Intl.StringNumericLiteral);
}

/** Money with 'ca.' before an estimate and 'ab' before a lower bound. */
export function formatPrice(value: string, currency: string, model: PriceModel): string {
  return prefixes[model] + formatMoney(value, currency);
}
