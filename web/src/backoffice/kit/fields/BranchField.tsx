import type { ReactNode } from 'react';
import { namedOptions } from '../../../shared/format/options';
import { useStaff } from '../../session/staff';
import type { Binding } from '../form/field';
import { SelectField } from './ChoiceFields';

interface BranchFieldProps {
  field: Binding<string | null>;
  description?: ReactNode;
}

/** One of the branches that the user works at. */
export function BranchField({ field, description }: BranchFieldProps) {
  const options = namedOptions(useStaff().branches);
  return (
    <SelectField
      field={field}
      label="Filiale"
      description={description}
      options={options}
      required
    />
  );
}

/** What a new record starts with: the user's branch, if there is only one. */
export function useOnlyBranchId(): string | null {
  const [first, second] = useStaff().branches;
  return first && !second ? first.id : null;
}
