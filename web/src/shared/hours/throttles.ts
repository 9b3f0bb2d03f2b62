import type { OrderType } from '../api/schema.generated';
import { orderTypeLabels } from '../format/labels';
import type { ThrottleFragment } from './throttles.generated';

export type ThrottleGroup = ThrottleFragment & { orderTypes: OrderType[] };

/** Joins the order types that are held back in the same way, so that one sentence covers them. */
export function groupThrottles(
  throttles: readonly ThrottleFragment[],
  keyOf: (throttle: ThrottleFragment) => string,
): ThrottleGroup[] {
  const groups = new Map<string, ThrottleGroup>();
  for (const throttle of throttles) {
    const key = keyOf(throttle);
    const group = groups.get(key) ?? { ...throttle, orderTypes: [] };
    group.orderTypes.push(throttle.orderType);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** Such as `Takeaway und Lieferung`. */
export function listOrderTypes(types: readonly OrderType[]): string {
  return new Intl.ListFormat('de').format(types.map((type) => orderTypeLabels[type]));
}
