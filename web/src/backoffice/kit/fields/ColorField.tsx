import { ColorInput } from '@mantine/core';
import { anchor, type Binding } from '../form/field';

interface ColorFieldProps {
  field: Binding<string>;
  label: string;
  swatches: string[];
}

/** A colour as `#RRGGBB`. */
export function ColorField({ field, label, swatches }: ColorFieldProps) {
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
