import type { Unit } from '../../shared/api/schema.generated';
import { unitName, units } from '../../shared/format/units';
import { divide } from '../../shared/quantity/decimal';

export const unitOptions = units.map((unit) => ({ value: unit, label: unitName(unit) }));

/** The units that convert into each other, each with its size in the group's smallest. */
const groups: Partial<Record<Unit, string>>[] = [
  { GRAM: '1', DECAGRAM: '10', KILOGRAM: '1000' },
  { MILLILITER: '1', CENTILITER: '10', DECILITER: '100', LITER: '1000' },
  { MILLIMETER: '1', CENTIMETER: '10', DECIMETER: '100', METER: '1000', KILOMETER: '1000000' },
  {
    SQUARE_MILLIMETER: '1',
    SQUARE_CENTIMETER: '100',
    SQUARE_DECIMETER: '10000',
    SQUARE_METER: '1000000',
  },
  {
    CUBIC_MILLIMETER: '1',
    CUBIC_CENTIMETER: '1000',
    CUBIC_DECIMETER: '1000000',
    CUBIC_METER: '1000000000',
  },
];

/** How many of `other` make one `unit`; undefined across groups. */
export function factor(unit: Unit, other: Unit): string | undefined {
  if (unit === other) return '1';
  const group = groups.find((sizes) => sizes[unit]);
  const [size, otherSize] = [group?.[unit], group?.[other]];
  return size && otherSize && divide(size, otherSize, 9, 'down');
}
