// Intl reads a numeric string exactly, without a detour through binary floats.
const decimals = new Intl.NumberFormat('de-DE', { maximumFractionDigits: 12 });

/** `"1250.50"` as `1.250,5`. */
export function formatDecimal(value: string): string {
  return decimals.format(value as Intl.StringNumericLiteral);
}

/** `"4.90"` as `4,9%`. */
export function formatRate(rate: string): string {
  return `${formatDecimal(rate)}%`;
}

export function taxLabel(rate: string): string {
  return `Mehrwertsteuer (${formatRate(rate)})`;
}
