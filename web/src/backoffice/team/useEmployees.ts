import { useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import type { Named } from '../../shared/format/options';
import { EmployeeOptionsDocument } from './team.generated';

export function useEmployees(branchId?: string | null): Named[] {
  const query = useQuery(EmployeeOptionsDocument, {
    variables: { branchId },
    fetchPolicy: 'cache-and-network',
  });
  useErrorEntry(query, 'Benutzer konnten nicht geladen werden.');
  return query.data?.employees ?? [];
}
