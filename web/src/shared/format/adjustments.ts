import { compare } from '../quantity/decimal';
import { formatMoney } from './money';

interface Adjusted {
  couponCode: string | null;
  discountGross: string;
  tip: string;
  payable: string;
  isApproximate: boolean;
  isProvisional: boolean;
}

/** The coupon and the tip, as the rows above a total. Most orders have neither. */
export function adjustmentRows({ couponCode, discountGross, tip }: Adjusted, currency: string) {
  const rows = [];
  if (couponCode) {
    const value = `−${formatMoney(discountGross, currency)}`;
    rows.push({ label: `Gutschein ${couponCode}`, value });
  }
  if (compare(tip, '0') > 0) rows.push({ label: 'Trinkgeld', value: formatMoney(tip, currency) });
  return rows;
}

/** Whether a coupon leaves nothing to pay, and no weighing can change that. */
export function isCoveredByCoupon(pricing: Adjusted): boolean {
  const isFirm = !pricing.isApproximate && !pricing.isProvisional;
  return isFirm && pricing.couponCode !== null && compare(pricing.payable, '0') === 0;
}
