import type { TypedDocumentNode } from '@apollo/client';
import { unwrap } from '../../shared/api/errors';
import { enumFilter } from '../kit/list/filters';
import type { BulkAction } from '../kit/list/types';
import type { Outcome } from '../kit/resource/resource';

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
    run: async ({ id }, client) => {
      const { data } = await client.mutate({ mutation, variables: { id, input: { isEnabled } } });
      return unwrap(data?.result);
    },
  });
  return [action('Aktivieren', 'aktiviert', true), action('Deaktivieren', 'deaktiviert', false)];
}
