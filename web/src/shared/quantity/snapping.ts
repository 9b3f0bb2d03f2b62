import { add, compare, divide, isDecimal, multiply, normalize, subtract } from './decimal';

/** The amounts that can be ordered: from the minimum in steps, and the maximum itself. */
export interface Grid {
  minimum: string;
  maximum?: string | null;
  step: string;
}

/** Reads what a customer typed. A comma is a decimal point, and anything else counts as zero. */
export function parseAmount(text: string): string {
  const value = text.trim().replaceAll(',', '.');
  return isDecimal(value) ? normalize(value) : '0';
}

/** Moves an amount onto the grid: up to the next step, unless it is barely above the minimum. */
export function snap(amount: string, grid: Grid): string {
  if (isAtMinimum(amount, grid)) return normalize(grid.minimum);
  if (isAtMaximum(amount, grid)) return cap(amount, grid);
  const excess = subtract(amount, grid.minimum);
  if (compare(multiply(excess, '2'), grid.step) < 0) return normalize(grid.minimum);
  return gridPoint(stepsUpTo(amount, grid), grid);
}

export function increase(amount: string, grid: Grid): string {
  return snap(add(amount, grid.step), grid);
}

/** The grid point below, also from a maximum that lies between two points. */
export function decrease(amount: string, grid: Grid): string {
  if (isAtMinimum(amount, grid)) return normalize(grid.minimum);
  return gridPoint(subtract(stepsUpTo(amount, grid), '1'), grid);
}

export function isAtMinimum(amount: string, grid: Grid): boolean {
  return compare(amount, grid.minimum) <= 0;
}

export function isAtMaximum(amount: string, grid: Grid): boolean {
  return grid.maximum != null && compare(amount, grid.maximum) >= 0;
}

/** The same quantity in another unit, snapped. A ratio is product units per one of that unit. */
export function convert(amount: string, from: { ratio: string }, to: Grid & { ratio: string }) {
  return snap(divide(multiply(amount, from.ratio), to.ratio, 12, 'down'), to);
}

function stepsUpTo(amount: string, grid: Grid): string {
  return divide(subtract(amount, grid.minimum), grid.step, 0, 'up');
}

function gridPoint(steps: string, grid: Grid): string {
  return cap(add(grid.minimum, multiply(steps, grid.step)), grid);
}

function cap(amount: string, grid: Grid): string {
  return normalize(grid.maximum != null && isAtMaximum(amount, grid) ? grid.maximum : amount);
}
