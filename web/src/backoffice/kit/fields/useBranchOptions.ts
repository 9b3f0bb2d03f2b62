import { useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../../shared/api/errorEntries';
import { BranchOptionsDocument } from './options.generated';

/** All branches by name, also those that the user does not work at. Empty while they load. */
export function useBranchOptions() {
  const query = useQuery(BranchOptionsDocument, {
    variables: { first: 500 },
    fetchPolicy: 'no-cache',
  });
  useErrorEntry(query, 'Filialen konnten nicht geladen werden.');
  return query.data?.list.edges.map(({ node }) => ({ value: node.id, label: node.label })) ?? [];
}
