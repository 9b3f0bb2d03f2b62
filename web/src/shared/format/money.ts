import type { PriceModel } from '../api/schema.generated';
import { compare } from '../quantity/decimal';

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

/** A sum with 'ca.' where it holds an estimate, and with 'ab' where a price is still missing. */
export function sumText(
  sum: string,
  pricing: { isApproximate: boolean; isProvisional: boolean },
  currency: string,
): string {
  if (!pricing.isProvisional) {
    return formatPrice(sum, currency, pricing.isApproximate ? 'APPROXIMATE' : 'FIXED');
  }
  return compare(sum, '0') === 0 ? 'auf Anfrage' : formatPrice(sum, currency, 'MINIMUM');
}
