import type { ApiError } from '../../shared/api/errors';
import type { CartInput } from '../../shared/api/schema.generated';
import { normalize } from '../../shared/quantity/decimal';
import type { Draft } from './draft';

export const UNREADABLE_TIP = 'Bitte geben Sie das Trinkgeld als Betrag wie 2,50 an.';

/** Reads `2`, `2,5` and `2.50 €`. Null stands for no tip, and undefined for a text that is no amount. */
export function readTip(typed: string): string | null | undefined {
  const plain = typed.replace(/[\s€]/g, '').replace(',', '.');
  if (!plain) return null;
  return /^(\d{1,6}\.?|\d{0,6}\.\d{1,2})$/.test(plain) ? normalize(plain) : undefined;
}

/** The draft's coupon and tip, for the quote and the order alike. */
export function adjustmentsOf(draft: Draft, branch: { isTipEnabled: boolean }): Partial<CartInput> {
  const tip = branch.isTipEnabled && readTip(draft.tip);
  return { ...(draft.couponCode && { couponCode: draft.couponCode }), ...(tip && { tip }) };
}

/** What the customer has typed that an order would silently go without. */
export function unfinishedAdjustments(draft: Draft, branch: { isTipEnabled: boolean }): ApiError[] {
  const errors: ApiError[] = [];
  if (draft.typedCouponCode.trim()) {
    const message = 'Bitte lösen Sie den Gutscheincode ein, oder leeren Sie das Feld.';
    errors.push({ field: 'typedCouponCode', message });
  }
  if (branch.isTipEnabled && readTip(draft.tip) === undefined) {
    errors.push({ field: 'tip', message: UNREADABLE_TIP });
  }
  return errors;
}
