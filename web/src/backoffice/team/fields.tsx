import { skipToken, useQuery } from '@apollo/client/react';
import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { ADMINS } from '../app/feature';
import { SelectField, type Option } from '../kit/fields/ChoiceFields';
import type { Binding } from '../kit/form/field';
import { useStaff } from '../session/staff';
import { BranchDepartmentsDocument, EmployeeOptionsDocument } from './team.generated';

interface Named {
  id: string;
  name: string;
}

/** Records as options, after one for null if `none` names it. Missing and repeated ones are left out. */
export function namedOptions(
  records: (Named | null | undefined)[],
  none?: string,
): Option<string | null>[] {
  const names = new Map(records.flatMap((record) => (record ? [[record.id, record.name]] : [])));
  const options = [...names].map(([value, label]) => ({ value, label }));
  return none ? [{ value: null, label: none }, ...options] : options;
}

export function useEmployees(branchId?: string | null): Named[] {
  const query = useQuery(EmployeeOptionsDocument, {
    variables: { branchId },
    fetchPolicy: 'cache-and-network',
  });
  useErrorEntry(query, 'Benutzer konnten nicht geladen werden.');
  return query.data?.employees ?? [];
}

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
    <SelectField field={field} label="Abteilung" options={namedOptions(departments, 'Keine')} />
  );
}

interface BranchFilterProps {
  value?: string;
  onChange: (branchId: string | null) => void;
  /** Leaves out the choice of all branches. */
  isRequired?: boolean;
}

/** Nothing, for a user with one branch. */
export function BranchFilter({ value, onChange, isRequired }: BranchFilterProps) {
  const { branches } = useStaff();
  if (branches.length < 2) return null;
  return (
    <SelectField
      aria-label="Filiale"
      field={{ value: value ?? null, set: onChange }}
      options={namedOptions(branches, isRequired ? undefined : 'Alle Filialen')}
    />
  );
}

export function Toolbar({ children }: { children: ReactNode }) {
  return <Group gap="xs">{children}</Group>;
}

/** The branch of a project or task. Only administrators make one for the whole shop. */
export function OwningBranchField({ field }: { field: Binding<string | null> }) {
  const { branches, can } = useStaff();
  const offersAll = can(ADMINS) || field.value === null;
  const options = namedOptions(branches, offersAll ? 'Alle Filialen' : undefined);
  return <SelectField field={field} label="Filiale" options={options} />;
}

/** What `OwningBranchField` starts with. */
export function useOwningBranchId(): string | null {
  const { branches, can } = useStaff();
  return can(ADMINS) && branches.length > 1 ? null : (branches[0]?.id ?? null);
}
