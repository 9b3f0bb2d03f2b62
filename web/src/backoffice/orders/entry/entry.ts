import type { CartInput, OrderType, PaymentMethod } from '../../../shared/api/schema.generated';
import { areaCovering, hasZipCodes } from '../../../shared/delivery/zipCodes';
import { newCustomer, type CustomerValues } from '../../../shared/shop/customer';
import type { StaffBranch } from '../../session/staff';
import type { OrderProductFragment } from '../editing.generated';
import { lineInput, type LineValues } from '../line';
import type { OrderEntryBranchQuery } from './entry.generated';

export type EntryBranch = NonNullable<OrderEntryBranchQuery['storeBranch']>;

export interface EntryLine extends LineValues {
  product: OrderProductFragment;
}

export const outcomeLabels = {
  confirmed: 'Bestätigte Bestellung',
  open: 'Unbestätigte Bestellung',
  quotation: 'Anfrage für ein Angebot',
};

export interface EntryValues {
  type: OrderType;
  deliveryArea: string | null;
  tableId: string | null;
  appointment: string | null;
  items: EntryLine[];
  customer: CustomerValues;
  comment: string;
  couponCode: string;
  tip: string | null;
  /** Null for the branch's default. */
  paymentMethod: PaymentMethod | null;
  outcome: keyof typeof outcomeLabels;
}

export function newEntry(branch: StaffBranch): EntryValues {
  return {
    type: 'TAKEAWAY',
    deliveryArea: null,
    tableId: null,
    appointment: null,
    items: [],
    customer: newCustomer(branch.country),
    comment: '',
    couponCode: '',
    tip: null,
    paymentMethod: null,
    outcome: 'confirmed',
  };
}

/** The postcode that a delivery goes to. */
export function destinationOf({ customer }: Pick<EntryValues, 'customer'>): string {
  return customer.isDeliveryAddressDifferent ? customer.deliveryZipCode : customer.zipCode;
}

/** The cart, with choices that the branch does not offer replaced by what it does. */
export function cartOf(values: EntryValues, identifier: string, offered?: EntryBranch | null) {
  const types = offered?.orderTypes.map(({ type }) => type) ?? [];
  const type = types.includes(values.type) ? values.type : (types[0] ?? values.type);
  const areas = offered?.deliveryAreas ?? [];
  const onlyArea = areas.length === 1 && !areas.some(hasZipCodes) ? areas[0]?.area : undefined;
  const area = areaCovering(areas, destinationOf(values))?.area ?? values.deliveryArea ?? onlyArea;
  return {
    branch: identifier,
    type,
    deliveryArea: type === 'DELIVERY' ? (area ?? null) : null,
    appointment: values.appointment,
    items: values.items.map((line) => ({ productId: line.product.id, ...lineInput(line) })),
    couponCode: values.couponCode,
    tip: values.tip ?? '0',
  } satisfies CartInput;
}
