import type {
  Country,
  OrderState,
  OrderType,
  PaymentMethod,
  PriceModel,
} from '../api/schema.generated';

export const orderTypeLabels: Record<OrderType, string> = {
  TAKEAWAY: 'Takeaway',
  DELIVERY: 'Lieferung',
  DINE_IN: 'Dine In',
};

export const paymentMethodLabels: Record<PaymentMethod, string> = {
  CASH: 'Barzahlung',
  DATATRANS: 'Online bezahlen (Datatrans)',
  STRIPE: 'Online bezahlen (Stripe)',
  ATM_CARD: 'Bankomatkarte',
  HYDRO_AG_VOUCHER: 'Hydro AG Gutschein',
};

export const priceModelLabels: Record<PriceModel, string> = {
  FIXED: 'Exakt',
  APPROXIMATE: 'Ungefähr',
  MINIMUM: 'Minimum',
};

export const countryLabels: Record<Country, string> = {
  DE: 'Deutschland',
  LI: 'Liechtenstein',
  AT: 'Österreich',
  CH: 'Schweiz',
};

export const stateLabels: Record<OrderState, string> = {
  AWAITING_PAYMENT: 'Warten auf Zahlung',
  AWAITING_CONFIRMATION: 'Warten auf Bestätigung',
  CONFIRMED: 'In Zubereitung',
  IN_DELIVERY: 'Abholbereit',
  COMPLETED: 'Abgeschlossen',
  REJECTED: 'Abgelehnt',
  CANCELED: 'Storniert',
  FAILED: 'Zahlung fehlgeschlagen',
};

const deliveryStateLabels: Partial<Record<OrderState, string>> = {
  IN_DELIVERY: 'In Zustellung',
  COMPLETED: 'Zugestellt',
};

/** The last two steps read differently for a delivery. */
export function orderStateLabel(state: OrderState, type?: OrderType): string {
  return (type === 'DELIVERY' ? deliveryStateLabels[state] : undefined) ?? stateLabels[state];
}
