import type { PaymentMethod, PaymentState } from '../../shared/api/schema.generated';
import { formatMoney } from '../../shared/format/money';
import type { LedgerEntryFragment } from './payments.generated';

export const stateBadges = {
  PENDING: { label: 'Ausstehend', tone: 'info' },
  SUCCEEDED: { label: 'Erfolgreich', tone: 'success' },
  FAILED: { label: 'Fehlgeschlagen', tone: 'error' },
  UNCLEAR: { label: 'Unklar', tone: 'warning' },
} as const satisfies Record<PaymentState, unknown>;

export function providerName(method: PaymentMethod): string {
  return method === 'STRIPE' ? 'Stripe' : 'Datatrans';
}

export function entryTitle({ kind, amount, currency }: LedgerEntryFragment): string {
  return `${kind === 'CHARGE' ? 'Zahlung' : 'Erstattung'} über ${formatMoney(amount, currency)}`;
}
