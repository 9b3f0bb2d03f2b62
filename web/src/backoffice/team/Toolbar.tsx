import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { namedOptions, namedOptionsOr } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { useStaff } from '../session/staff';

export function Toolbar({ children }: { children: ReactNode }) {
  return <Group gap="xs">{children}</Group>;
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
      options={isRequired ? namedOptions(branches) : namedOptionsOr('Alle Filialen', branches)}
    />
  );
}
