import type { OrderPlaceInput } from '../../shared/api/schema.generated';
import type { BranchCart } from '../cart/useCart';
import { toCartInput } from '../cart/useQuote';
import type { Draft } from './draft';
import { normalizePhone } from './phone';

/** What the branch asks for with the cart's order type. */
export function requirementsOf(cart: BranchCart) {
  const nothing = {
    showsContact: true,
    isEmailRequired: false,
    isPhoneRequired: false,
    isAddressRequired: false,
    isTableRequired: false,
  };
  return cart.branch.orderTypes.find(({ type }) => type === cart.type) ?? nothing;
}

/** The order as the customer sees it. What they typed into fields now hidden stays behind. */
export function toOrderInput(cart: BranchCart, draft: Draft): OrderPlaceInput {
  const needs = requirementsOf(cart);
  const isElsewhere =
    cart.type === 'DELIVERY' && needs.isAddressRequired && draft.isDeliveryAddressDifferent;

  function pick(isShown: boolean, ...names: (keyof Draft)[]): Partial<Draft> {
    return isShown ? Object.fromEntries(names.map((name) => [name, draft[name]])) : {};
  }

  return {
    ...toCartInput(cart),
    comment: cart.comment,
    tableId: needs.isTableRequired ? cart.tableId : null,
    ...pick(true, 'paymentMethod', 'donateeId', 'legalInstructions', 'privacyPolicy'),
    ...pick(needs.showsContact, 'firstName', 'lastName', 'email'),
    ...(needs.showsContact && { phone: normalizePhone(draft.phone) }),
    ...pick(needs.showsContact && draft.isCompany, 'isCompany', 'companyName', 'vatNo'),
    ...pick(
      needs.isAddressRequired,
      'street',
      'floor',
      'stairway',
      'door',
      'zipCode',
      'city',
      'country',
    ),
    ...pick(isElsewhere, 'isDeliveryAddressDifferent', 'deliveryFirstName', 'deliveryLastName'),
    ...pick(isElsewhere, 'deliveryStreet', 'deliveryFloor', 'deliveryStairway', 'deliveryDoor'),
    ...pick(isElsewhere, 'deliveryZipCode', 'deliveryCity', 'deliveryCountry'),
    ...pick(isElsewhere && draft.isDeliveryCompany, 'isDeliveryCompany', 'deliveryCompanyName'),
  };
}
