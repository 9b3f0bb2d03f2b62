import { IconReceipt } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';

export const orders: Resource = {
  path: '/orders',
  singular: 'Bestellung',
  plural: 'Bestellungen',
  icon: IconReceipt,
  writers: ['ROLE_MANAGER', 'ROLE_EMPLOYEE'],
};

export const HISTORY_PATH = '/orders/history';
export const ENTRY_PATH = '/orders/new';

/** Ticket numbers start again each day, so the customer's name goes with them. */
export function orderName(order: { ticketNumber: number; customer: { name: string } }): string {
  return [`Nr. ${order.ticketNumber}`, order.customer.name].filter(Boolean).join(' · ');
}
