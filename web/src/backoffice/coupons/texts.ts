import type { CouponType } from '../../shared/api/schema.generated';
import { formatMoney } from '../../shared/format/money';
import { formatCount, formatDecimal } from '../../shared/format/number';
import { formatDay } from '../../shared/format/time';
import type { CouponFormFragment as Coupon } from './coupons.generated';

export const typeLabels: Record<CouponType, string> = {
  AMOUNT: 'Fester Betrag',
  PERCENTAGE: 'Prozent',
  FREE_DELIVERY: 'Kostenlose Lieferung',
};

export function benefitText(coupon: Coupon, currency: string): string {
  const { type, amount, percentage, minimumOrderValue } = coupon;
  const benefit = {
    AMOUNT: formatMoney(amount ?? '0', currency),
    PERCENTAGE: `${formatDecimal(percentage ?? '0')}\u00a0%`,
    FREE_DELIVERY: typeLabels.FREE_DELIVERY,
  }[type];
  return minimumOrderValue ? `${benefit} ab ${formatMoney(minimumOrderValue, currency)}` : benefit;
}

export function periodText({ validFrom, validUntil }: Coupon): string {
  if (validFrom && validUntil) return `${formatDay(validFrom)} bis ${formatDay(validUntil)}`;
  if (validFrom) return `Ab ${formatDay(validFrom)}`;
  return validUntil ? `Bis ${formatDay(validUntil)}` : 'Unbefristet';
}

export function usesText({ uses, maximumUses }: Coupon): string {
  const used = formatCount(uses);
  return maximumUses ? `${used} von ${formatCount(maximumUses)}` : `${used}-mal`;
}
