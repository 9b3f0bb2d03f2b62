import { skipToken, useQuery } from '@apollo/client/react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { namedOptionsOr, type Named } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import type { Binding } from '../kit/form/field';
import { BranchDepartmentsDocument } from './team.generated';

export function useDepartments(branchId?: string | null): Named[] {
  const query = useQuery(
    BranchDepartmentsDocument,
    branchId ? { variables: { branchId }, fetchPolicy: 'cache-and-network' } : skipToken,
  );
  useErrorEntry(query, 'Abteilungen konnten nicht geladen werden.');
  return (branchId && query.data?.departments.edges.map(({ node }) => node)) || [];
}

interface DepartmentFieldProps {
  field: Binding<string | null>;
  branchId: string | null;
}

/** Nothing, where the branch has no departments. */
export function DepartmentField({ field, branchId }: DepartmentFieldProps) {
  const departments = useDepartments(branchId);
  if (departments.length === 0) return null;
  return (
    <SelectField field={field} label="Abteilung" options={namedOptionsOr('Keine', departments)} />
  );
}
