import { namedOptions, namedOptionsOr } from '../../shared/format/options';
import { ADMINS } from '../app/feature';
import { SelectField } from '../kit/fields/ChoiceFields';
import type { Binding } from '../kit/form/field';
import { useStaff } from '../session/staff';

/** The branch of a project or task. Only administrators make one for the whole shop. */
export function OwningBranchField({ field }: { field: Binding<string | null> }) {
  const { branches, can } = useStaff();
  const offersAll = can(ADMINS) || field.value === null;
  const options = offersAll ? namedOptionsOr('Alle Filialen', branches) : namedOptions(branches);
  return <SelectField field={field} label="Filiale" options={options} />;
}

/** What `OwningBranchField` starts with. */
export function useOwningBranchId(): string | null {
  const { branches, can } = useStaff();
  return can(ADMINS) && branches.length > 1 ? null : (branches[0]?.id ?? null);
}
