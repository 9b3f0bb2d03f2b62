import type { PaymentMethod } from '../../shared/api/schema.generated';
import { newCustomer } from '../../shared/shop/customer';
import { createCustomerState } from '../cart/customerState';

const emptyDraft = {
  ...newCustomer('AT'),
  donateeId: null as string | null,
  /** Null until the customer departs from the branch's default. */
  paymentMethod: null as PaymentMethod | null,
  /** A code that the server has accepted, and one that it has yet to see. */
  couponCode: '',
  typedCouponCode: '',
  /** As typed, such as `2,50`. */
  tip: '',
  legalInstructions: false,
  privacyPolicy: false,
};

/** What the customer has entered at checkout, named like the fields of `OrderPlaceInput`. */
export type Draft = typeof emptyDraft;

/** Shared by all branches, and kept for as long as the tab is open. */
export const draftStore = createCustomerState<Draft>('checkout', (stored) => ({
  ...emptyDraft,
  ...(stored as Partial<Draft> | undefined),
}));

/** The next order asks for consent, coupon and tip again. On a kiosk it is also someone else's. */
export function resetDraft(isKiosk: boolean) {
  const kept = isKiosk ? emptyDraft : draftStore.get();
  draftStore.set({
    ...kept,
    legalInstructions: false,
    privacyPolicy: false,
    couponCode: '',
    tip: '',
  });
}
