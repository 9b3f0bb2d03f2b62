import type { Branding } from '../../../shared/templates/artwork';
import { NumberField } from '../../kit/fields/NumberFields';
import type { Binding } from '../../kit/form/field';

const neutrals = ['#000000', '#555555', '#F4F1E8', '#FFFFFF', '#C92A2A', '#F5B400'];

export function swatchesOf({ shop }: Branding): string[] {
  return [shop.primaryColor, shop.secondaryColor, ...neutrals];
}

/** A whole number that is never missing. */
export function MeasureField(props: { field: Binding<number>; label: string; unit?: string }) {
  const { field, label, unit = 'px' } = props;
  return (
    <NumberField
      field={{ ...field, set: (value) => field.set(value ?? 0) }}
      label={label}
      unit={unit}
      emptyValue={0}
    />
  );
}
