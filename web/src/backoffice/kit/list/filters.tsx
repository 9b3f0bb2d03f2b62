import { namedOptions, optionsOf } from '../../../shared/format/options';
import { useStaff } from '../../session/staff';
import { DateField } from '../fields/DateField';
import type { ListFilter } from './types';

/** Filters by one of the user's branches; no filter where there is only one. */
export function useBranchFilter(): ListFilter<{ branchId: string }>[] {
  const options = namedOptions(useStaff().branches);
  const toFilter = (branchId: string) => ({ branchId });
  return options.length > 1 ? [{ name: 'branch', label: 'Filiale', options, toFilter }] : [];
}

/** A choice among the values of an enum, given with their labels. */
export function enumFilter<Value extends string, Filter>(
  name: string,
  label: string,
  labels: Record<Value, string>,
  toFilter: (value: Value) => Filter,
): ListFilter<Partial<Filter>> {
  return {
    name,
    label,
    options: optionsOf(labels),
    toFilter: (value) => (value in labels ? toFilter(value as Value) : {}),
  };
}

export function dayFilter<Filter>(
  name: string,
  label: string,
  toFilter: (day: string) => Filter,
): ListFilter<Filter> {
  return {
    name,
    label,
    toFilter,
    control: (field) => <DateField field={field} aria-label={label} placeholder={label} />,
  };
}
