import type { TypedDocumentNode } from '@apollo/client';
import type { Outcome } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { enumFilter } from '../kit/list/filters';
import type { BulkAction } from '../kit/list/types';

type Update = TypedDocumentNode<{ result: Outcome }, { id: string; input: { isEnabled: boolean } }>;

export const activeFilter = enumFilter(
  'status',
  'Status',
  { active: 'Aktiv', inactive: 'Inaktiv' },
  (status) => ({ isEnabled: status === 'active' }),
);

/** Switches the selected categories or products on or off. */
export function activationActions(mutation: Update): BulkAction<{ id: string }>[] {
  const action = (label: string, done: string, isEnabled: boolean): BulkAction<{ id: string }> => ({
    label,
    done,
    run: ({ id }, client) => mutate(client, mutation, { id, input: { isEnabled } }),
  });
  return [action('Aktivieren', 'aktiviert', true), action('Deaktivieren', 'deaktiviert', false)];
}
