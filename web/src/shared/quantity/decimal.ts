/**
 * Exact arithmetic on decimal strings such as `"9.50"`, the form in which the API sends numbers.
 * Results carry no trailing zeros, so equal results are equal strings.
 */

/** The number `digits` × 10^-`scale`. */
interface Scaled {
  digits: bigint;
  scale: number;
}

const pattern = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?$/;

export function isDecimal(text: string): boolean {
  return pattern.test(text);
}

function parse(value: string): Scaled {
  const match = pattern.exec(value);
  if (!match) throw new RangeError(`Not a decimal: ${value}`);
  const [, sign = '', whole = '', fraction = ''] = match;
  return { digits: BigInt(sign + whole + fraction), scale: fraction.length };
}

function print({ digits, scale }: Scaled): string {
  const text = (digits < 0n ? -digits : digits).toString().padStart(scale + 1, '0');
  const whole = text.slice(0, text.length - scale);
  const fraction = text.slice(text.length - scale).replace(/0+$/, '');
  return (digits < 0n ? '-' : '') + whole + (fraction && `.${fraction}`);
}

/** Brings two numbers to one scale. */
function align(first: string, second: string) {
  const [a, b] = [parse(first), parse(second)];
  const scale = Math.max(a.scale, b.scale);
  const widen = (value: Scaled) => value.digits * 10n ** BigInt(scale - value.scale);
  return { a: widen(a), b: widen(b), scale };
}

export function normalize(value: string): string {
  return print(parse(value));
}

export function add(first: string, second: string): string {
  const { a, b, scale } = align(first, second);
  return print({ digits: a + b, scale });
}

export function subtract(first: string, second: string): string {
  const { a, b, scale } = align(first, second);
  return print({ digits: a - b, scale });
}

export function multiply(first: string, second: string): string {
  const [a, b] = [parse(first), parse(second)];
  return print({ digits: a.digits * b.digits, scale: a.scale + b.scale });
}

/** Negative, zero or positive as `first` is below, at or above `second`. */
export function compare(first: string, second: string): number {
  const { a, b } = align(first, second);
  return Number(a > b) - Number(a < b);
}

/** Divides a number that is not negative by a positive one, to `places` decimals. */
export function divide(
  dividend: string,
  divisor: string,
  places: number,
  rounding: 'down' | 'halfUp' | 'up',
): string {
  const { a, b } = align(dividend, divisor);
  const bias = { down: 0n, halfUp: b / 2n, up: b - 1n }[rounding];
  return print({ digits: (a * 10n ** BigInt(places) + bias) / b, scale: places });
}
