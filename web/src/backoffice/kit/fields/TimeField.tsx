import type { TextInputProps } from '@mantine/core';
import { readTime } from './notation';
import { ParsedInput } from './ParsedInput';
import type { FieldProps } from './TextField';

type TimeFieldProps = FieldProps<TextInputProps, string> & { allowsEndOfDay?: boolean };

/** A time of day as `HH:mm`. It may be left empty unless it is `required`. */
export function TimeField({ allowsEndOfDay, ...props }: TimeFieldProps) {
  return (
    <ParsedInput<string>
      inputMode="numeric"
      placeholder="HH:MM"
      read={(text) => (text || props.required ? readTime(text, allowsEndOfDay) : { value: '' })}
      write={(time) => time}
      placeholderValue=""
      {...props}
    />
  );
}
