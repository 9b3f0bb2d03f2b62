// Intl reads a numeric string exactly, without a detour through binary floats.
const decimals = new Intl.NumberFormat('de-DE', { maximumFractionDigits: 12 });

/** `"1250.50"` as `1.250,5`. */
export function formatDecimal(value: string): string {
  return decimals.format(value as Intl.StringNumericLiteral);
}

/** `1200` as `1.200`. */
export function formatCount(count: number): string {
  return decimals.format(count);
}

/** Singular and plural. */
export type Noun = readonly [one: string, many: string];

/** A number with the words that agree with it, as in `1 Datei` or `1.200 Dateien`. */
export function counted(count: number, [one, many]: Noun): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** `"4.90"` as `4,9%`. */
export function formatRate(rate: string): string {
  return `${formatDecimal(rate)}%`;
}

export function taxLabel(rate: string): string {
  return `Mehrwertsteuer (${formatRate(rate)})`;
}
