import { orderStateLabel } from '../../shared/format/labels';
import type { StatusOrderFragment as Order } from './status.generated';

export function isAborted({ state }: Order): boolean {
  return state === 'REJECTED' || state === 'CANCELED' || state === 'FAILED';
}

export function isFinal(order: Order): boolean {
  return order.state === 'COMPLETED' || isAborted(order);
}

/** A quotation is an order once its offer is accepted. */
export function isRequest({ isQuotation, confirmedAt }: Order): boolean {
  return isQuotation && !confirmedAt;
}

export function heading(order: Order): string {
  if (order.state === 'FAILED' || order.state === 'AWAITING_PAYMENT')
    return orderStateLabel(order.state);
  if (isAborted(order)) return 'Storniert';
  if (order.hasOpenOffer) return 'Ihr Angebot ist da!';
  return isRequest(order) ? 'Vielen Dank für Ihre Anfrage!' : 'Vielen Dank für Ihre Bestellung!';
}

export function message({
  state,
  type,
  isQuotation,
  hasOpenOffer,
  counterAppointment,
}: Order): string {
  switch (state) {
    case 'AWAITING_PAYMENT':
      return 'Wir warten auf Ihre Zahlung. Sobald sie eingelangt ist, geht Ihre Bestellung an uns.';
    case 'AWAITING_CONFIRMATION':
      if (counterAppointment) return 'Bitte antworten Sie auf unseren Terminvorschlag.';
      if (hasOpenOffer) return 'Bitte nehmen Sie unser Angebot an, oder lehnen Sie es ab.';
      return isQuotation
        ? 'Wir prüfen Ihre Anfrage und senden Ihnen ein unverbindliches Angebot per E-Mail.'
        : 'Ihre Bestellung ist eingegangen und wartet auf unsere Bestätigung.';
    case 'CONFIRMED':
      return 'Ihre Bestellung wurde bestätigt und wird zubereitet.';
    case 'IN_DELIVERY':
      return type === 'DELIVERY'
        ? 'Ihre Bestellung ist auf dem Weg zu Ihnen.'
        : 'Ihre Bestellung ist abholbereit.';
    case 'COMPLETED':
      return type === 'DELIVERY'
        ? 'Ihre Bestellung wurde zugestellt. Guten Appetit!'
        : 'Ihre Bestellung ist abgeschlossen. Guten Appetit!';
    case 'REJECTED':
    case 'CANCELED':
      return 'Ihre Bestellung wurde storniert.';
    case 'FAILED':
      return 'Ihre Zahlung ist nicht bei uns eingelangt, daher wurde nichts bestellt.';
  }
}
