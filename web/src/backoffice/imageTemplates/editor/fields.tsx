import { ColorInput } from '@mantine/core';
import type { Branding } from '../../../shared/templates/artwork';
import { NumberField } from '../../kit/fields/NumberFields';
import { anchor, type Binding } from '../../kit/form/field';

const neutrals = ['#000000', '#555555', '#F4F1E8', '#FFFFFF', '#C92A2A', '#F5B400'];

export function ColorField(props: { field: Binding<string>; label: string; branding: Branding }) {
  const { field, label, branding } = props;
  const swatches = [branding.shop.primaryColor, branding.shop.secondaryColor, ...neutrals];
  return (
    <ColorInput
      {...anchor(field, label)}
      label={label}
      value={field.value}
      error={field.error}
      swatches={swatches}
      swatchesPerRow={swatches.length}
      withEyeDropper={false}
      fixOnBlur={false}
      onChange={(color) => field.set(color)}
    />
  );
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
