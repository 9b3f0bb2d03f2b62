import type { PriceModel, Unit } from '../api/schema.generated';
import { divide, multiply } from './decimal';
import { linePrice } from './linePrice';

interface SoldIn {
  unit: Unit;
  ratio: string;
  calculationModel: PriceModel;
}

interface Measured {
  salesUnits?: readonly SoldIn[];
  netContent?: string | null;
  netContentUnit?: Unit | null;
}

/** The unit by which prices in a measure are compared, and how many of the measure make one. */
const references: Partial<Record<Unit, [reference: Unit, amount: string]>> = {
  GRAM: ['KILOGRAM', '1000'],
  DECAGRAM: ['KILOGRAM', '100'],
  KILOGRAM: ['KILOGRAM', '1'],
  MILLILITER: ['LITER', '1000'],
  CENTILITER: ['LITER', '100'],
  DECILITER: ['LITER', '10'],
  LITER: ['LITER', '1'],
  MILLIMETER: ['METER', '1000'],
  CENTIMETER: ['METER', '100'],
  DECIMETER: ['METER', '10'],
  METER: ['METER', '1'],
  KILOMETER: ['METER', '0.001'],
  SQUARE_MILLIMETER: ['SQUARE_METER', '1000000'],
  SQUARE_CENTIMETER: ['SQUARE_METER', '10000'],
  SQUARE_DECIMETER: ['SQUARE_METER', '100'],
  SQUARE_METER: ['SQUARE_METER', '1'],
  CUBIC_MILLIMETER: ['CUBIC_METER', '1000000000'],
  CUBIC_CENTIMETER: ['CUBIC_METER', '1000000'],
  CUBIC_DECIMETER: ['CUBIC_METER', '1000'],
  CUBIC_METER: ['CUBIC_METER', '1'],
};

/** The price per kilogram or the like: by the net content, or the first unit that is a measure. */
export function basePrice(price: string, product: Measured) {
  const { salesUnits = [], netContent, netContentUnit } = product;
  const measure = netContentUnit && references[netContentUnit];
  if (netContent && measure) {
    const [unit, amount] = measure;
    const model: PriceModel = 'FIXED';
    return { price: divide(multiply(price, amount), netContent, 2, 'halfUp'), unit, model };
  }
  for (const [index, { unit, ratio, calculationModel }] of salesUnits.entries()) {
    const [reference, amount] = references[unit] ?? [];
    if (!reference || !amount) continue;
    const model: PriceModel = index === 0 ? 'FIXED' : calculationModel;
    return { price: linePrice(price, amount, ratio), unit: reference, model };
  }
  return undefined;
}
