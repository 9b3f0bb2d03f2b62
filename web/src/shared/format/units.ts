import type { Unit } from '../api/schema.generated';
import { formatDecimal } from './number';

/** Each unit's name, then what follows an amount other than 1. Measures use their symbol. */
const words: Record<Unit, { name: string; plural?: string; symbol?: string }> = {
  PIECE: { name: 'Stück' },
  SERVING: { name: 'Portion', plural: 'Portionen' },
  PAIR: { name: 'Paar' },
  PERSON: { name: 'Person', plural: 'Personen' },
  PACKAGE: { name: 'Packung', plural: 'Packungen' },
  GRAM: { name: 'Gramm', symbol: 'g' },
  DECAGRAM: { name: 'Dekagramm', symbol: 'dag' },
  KILOGRAM: { name: 'Kilogramm', symbol: 'kg' },
  MILLILITER: { name: 'Milliliter', symbol: 'ml' },
  CENTILITER: { name: 'Zentiliter', symbol: 'cl' },
  DECILITER: { name: 'Deziliter', symbol: 'dl' },
  LITER: { name: 'Liter', symbol: 'l' },
  MILLIMETER: { name: 'Millimeter', symbol: 'mm' },
  CENTIMETER: { name: 'Zentimeter', symbol: 'cm' },
  DECIMETER: { name: 'Dezimeter', symbol: 'dm' },
  METER: { name: 'Meter', symbol: 'm' },
  KILOMETER: { name: 'Kilometer', symbol: 'km' },
  SQUARE_MILLIMETER: { name: 'Quadratmillimeter', symbol: 'mm²' },
  SQUARE_CENTIMETER: { name: 'Quadratzentimeter', symbol: 'cm²' },
  SQUARE_DECIMETER: { name: 'Quadratdezimeter', symbol: 'dm²' },
  SQUARE_METER: { name: 'Quadratmeter', symbol: 'm²' },
  CUBIC_MILLIMETER: { name: 'Kubikmillimeter', symbol: 'mm³' },
  CUBIC_CENTIMETER: { name: 'Kubikzentimeter', symbol: 'cm³' },
  CUBIC_DECIMETER: { name: 'Kubikdezimeter', symbol: 'dm³' },
  CUBIC_METER: { name: 'Kubikmeter', symbol: 'm³' },
};

/** Every unit, in catalogue order. */
export const units = Object.keys(words) as Unit[];

/** The full name, such as `Kilogramm`. */
export function unitName(unit: Unit): string {
  return words[unit].name;
}

/** Whether amounts in the unit are weighed or measured rather than counted. */
export function isMeasure(unit: Unit): boolean {
  return words[unit].symbol !== undefined;
}

/** What stands after the amount: `kg`, `Portion` or `Portionen`. */
export function unitSymbol(unit: Unit, amount = '1'): string {
  const { name, plural = name, symbol } = words[unit];
  return symbol ?? (formatDecimal(amount) === '1' ? name : plural);
}

/** Such as `0,25 kg` or `2 Portionen`. */
export function formatAmount(amount: string, unit: Unit): string {
  return `${formatDecimal(amount)}\u00a0${unitSymbol(unit, amount)}`;
}

/** Such as `2 ×` or `0,5 kg`. */
export function amountText({ amount, unit }: { amount: string; unit: Unit }): string {
  return unit === 'PIECE' ? `${formatDecimal(amount)}\u00a0×` : formatAmount(amount, unit);
}
