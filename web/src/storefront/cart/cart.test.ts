import { describe, expect, it } from 'vitest';
import { bread, coffee, pizza } from '../../../../stories/fixtures/products';
import { newItem, type ItemProduct } from '../../shared/item/item';
import { addItem, countItems, createLine } from './cart';
import { migrateLines } from './migration';

const choose = (...values: string[]) => ({ values, uploads: [] });
const withOlives = { ...newItem(pizza), answers: [choose('Normal'), choose('Oliven')] };

it('counts pieces and persons by amount, and other lines once', () => {
  const count = countItems([
    { amount: '2', unit: 'PIECE' },
    { amount: '3', unit: 'PERSON' },
    { amount: '4', unit: 'SERVING' },
    { amount: '500', unit: 'GRAM' },
  ]);
  expect(count).toBe(7);
});

describe('adding an item', () => {
  it('merges it with an identical line only', () => {
    const plain = { ...withOlives, answers: [choose('Normal'), choose()] };
    const lines = [withOlives, plain, withOlives].reduce(
      (cart, item) => addItem(cart, pizza, item),
      addItem([], coffee, newItem(coffee)),
    );
    expect(lines.map(({ amount, price }) => [amount, price.gross])).toEqual([
      ['1', '3.9'],
      ['2', '21'],
      ['1', '9.5'],
    ]);
  });

  it('never merges into an amount that cannot be ordered', () => {
    const item = { ...newItem(bread), amount: '3' };
    const lines = addItem(addItem([], bread, item), bread, item);
    expect(lines.map(({ amount }) => amount)).toEqual(['3', '3']);
  });
});

describe('migration', () => {
  const [size, extras] = [pizza.parts[0]!, pizza.parts[1]!];
  const [olives, rocket] = [extras.options[0]!, extras.options[1]!];
  const migrate = (changes: Partial<ItemProduct>) =>
    migrateLines([createLine(pizza, withOlives)], new Map([[pizza.id, { ...pizza, ...changes }]]));

  it.each<[string, Partial<ItemProduct>]>([
    ['name', { name: 'Pizza' }],
    ['description', { description: '' }],
    ['price', { price: '9.90' }],
    ['unit', { salesUnits: [{ ...pizza.salesUnits[0]!, unit: 'SERVING' }] }],
    ['minimum', { salesUnits: [{ ...pizza.salesUnits[0]!, minimum: '2' }] }],
    ['chosen surcharge', { parts: [size, { ...extras, options: [{ ...olives, value: '2.00' }] }] }],
    ['chosen option', { parts: [size, { ...extras, options: [rocket] }] }],
    ['allergens', { parts: [size, { ...extras, options: [{ ...olives, allergens: ['O'] }] }] }],
    ['minimum of choices', { parts: [size, { ...extras, minimumChoices: 2 }] }],
    ['required parts', { parts: [size, extras, { ...size, name: 'Rand' }] }],
  ])('removes a line whose %s changed', (_, changes) => {
    expect(migrate(changes)).toMatchObject({ kept: [], removed: [{ product: { id: pizza.id } }] });
  });

  it('keeps a line when other options change, and moves its answers with their parts', () => {
    const { kept } = migrate({ parts: [{ ...extras, options: [olives] }, size] });
    expect(kept.map(({ answers }) => answers)).toEqual([[choose('Oliven'), choose('Normal')]]);
  });
});
