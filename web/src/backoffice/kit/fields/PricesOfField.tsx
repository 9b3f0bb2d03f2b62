import type { Binding } from '../form/field';
import { SelectField } from './ChoiceFields';
import { useBranchOptions } from './useBranchOptions';

/** Whose prices something shows: the general ones or a branch's. One branch leaves no choice. */
export function PricesOfField({ field }: { field: Binding<string | null> }) {
  const branches = useBranchOptions();
  if (branches.length < 2) return null;
  return (
    <SelectField
      field={field}
      label="Preise"
      options={[{ value: null, label: 'Allgemeine Preise' }, ...branches]}
    />
  );
}
