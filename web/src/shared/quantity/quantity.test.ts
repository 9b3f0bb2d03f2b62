import { describe, expect, it } from 'vitest';
import basePrices from '../../../../domain/testdata/base_prices.json';
import linePrices from '../../../../domain/testdata/line_prices.json';
import snappings from '../../../../domain/testdata/snapping.json';
import type { PriceModel, PriceModifier, Unit } from '../api/schema.generated';
import { basePrice } from './basePrice';
import { add, divide, multiply, normalize, subtract } from './decimal';
import { linePrice, unitPrice } from './linePrice';
import { convert, decrease, increase, parseAmount, snap } from './snapping';

const enumValue = (stored: string) => stored.replace(/[A-Z]/g, '_$&').toUpperCase();

describe('the vectors shared with the server', () => {
  it.each(snappings)('snaps "$typed" to $snapped', ({ typed, snapped, ...grid }) => {
    expect(snap(parseAmount(typed), grid)).toBe(snapped);
  });

  it.each(linePrices)('prices $name', ({ price, options, amount, ratio, gross }) => {
    const modifiers = options.map(({ modifier, value }) => ({
      modifier: modifier.toUpperCase() as PriceModifier,
      value,
    }));
    expect(linePrice(unitPrice(price, modifiers), amount, ratio)).toBe(normalize(gross));
  });

  it.each(basePrices)('finds the base price: $name', ({ price, units, netContent, base }) => {
    const salesUnits = units.map(({ unit, ratio, calculationModel }) => ({
      unit: enumValue(unit) as Unit,
      ratio,
      calculationModel: enumValue(calculationModel) as PriceModel,
    }));
    const product = {
      salesUnits,
      netContent: netContent?.amount ?? null,
      netContentUnit: netContent ? (enumValue(netContent.unit) as Unit) : null,
    };
    expect(basePrice(price, product) ?? null).toEqual(
      base && {
        price: normalize(base.price),
        unit: enumValue(base.unit),
        model: enumValue(base.model),
      },
    );
  });
});

describe('decimals', () => {
  it('are exact where floats are not', () => {
    expect(add('0.1', '0.2')).toBe('0.3');
    expect(subtract('0.1', '0.35')).toBe('-0.25');
    expect(multiply('9007199254740993', '1.10')).toBe('9907919180215092.3');
    expect(divide('1.005', '1', 2, 'halfUp')).toBe('1.01');
  });

  it.each(['', '.', '1e3', '1,2,3', 'NaN', '0x10'])('read "%s" as zero', (typed) => {
    expect(parseAmount(typed)).toBe('0');
  });
});

describe('the stepper', () => {
  it('visits every step and an off-grid maximum, in both directions', () => {
    const grid = { minimum: '100', step: '50', maximum: '170' };
    expect(['100', '150', '170'].map((at) => increase(at, grid))).toEqual(['150', '170', '170']);
    expect(['170', '150', '100'].map((at) => decrease(at, grid))).toEqual(['150', '100', '100']);
  });
});

describe('changing the unit', () => {
  const kilogram = { ratio: '1', minimum: '0.1', step: '0.05' };
  const decagram = { ratio: '0.01', minimum: '10', step: '5' };
  const piece = { ratio: '0.18', minimum: '1', step: '1', maximum: '10' };

  it('converts by the ratios, then snaps', () => {
    expect(convert('0.25', kilogram, decagram)).toBe('25');
    expect(convert('3', piece, kilogram)).toBe('0.55');
    expect(convert('54', decagram, piece)).toBe('3');
    expect(convert('5', kilogram, piece)).toBe('10');
  });
});
