import { useState } from 'react';
import { sessionStore } from '../../shared/storage/storage';
import { waitsForCustomer } from '../orders/actions';
import { MINUTE_MS } from '../orders/serverTime';
import type { BoardOrderFragment as Order } from './desk.generated';

const STORAGE_KEY = 'board.seen';
const REMEMBERED = 500;
const PREORDER_MS = 60 * MINUTE_MS;

/** Why an order asks for attention. A new reason rings again. */
function reasonOf(order: Order, isKitchen: boolean): string | undefined {
  if (order.state === 'CONFIRMED' && !order.isUpcoming) {
    if (isKitchen) return 'Neu';
    const notice = Date.parse(order.dueAt) - Date.parse(order.confirmedAt ?? order.dueAt);
    return notice > PREORDER_MS ? 'Bald fällig' : undefined;
  }
  if (isKitchen || order.state !== 'AWAITING_CONFIRMATION' || waitsForCustomer(order)) return;
  if (order.isMissed) return 'Verpasst';
  return order.isUpcoming ? 'Neue Vorbestellung' : 'Neu';
}

/** What a cook who has read an order must be told of again. */
function contentOf({ items, comment }: Order): string {
  const lines = items.map(({ amount, unit, name, parts }) => [
    amount,
    unit,
    name,
    parts.map(({ values }) => values),
  ]);
  return JSON.stringify([lines, comment]);
}

export interface Call {
  key: string;
  reason: string;
  order: Order;
}

function readSeen(): string[] {
  const stored = sessionStore.read(STORAGE_KEY);
  return Array.isArray(stored) ? stored.map(String) : [];
}

/** The orders that ring, until they are answered anywhere or acknowledged on this screen. */
export function useCalls(orders: readonly Order[], isKitchen: boolean) {
  const [seen, setSeen] = useState(readSeen);
  const calls = orders.flatMap((order): Call[] => {
    const reason = reasonOf(order, isKitchen);
    const occasion = `${order.id} ${reason} `;
    const key = occasion + (isKitchen ? contentOf(order) : '');
    // The last word on an occasion counts, so that a change that is taken back rings too.
    const lastSeen = seen.findLast((other) => other.startsWith(occasion));
    if (!reason || lastSeen === key) return [];
    return [{ key, reason: lastSeen ? 'Geändert' : reason, order }];
  });

  function acknowledge() {
    const next = [...seen.slice(-REMEMBERED), ...calls.map(({ key }) => key)];
    sessionStore.write(STORAGE_KEY, next);
    setSeen(next);
  }

  return { calls, acknowledge };
}
