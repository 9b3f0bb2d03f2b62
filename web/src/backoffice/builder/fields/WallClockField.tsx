import { Group, Input } from '@mantine/core';
import type { DateField as Definition } from '../../../sections/schema/fields';
import { DateField, TimeField } from '../../kit/fields/DateField';
import type { Binding } from '../../kit/form/field';

interface WallClockFieldProps {
  field: Binding<string>;
  mode: Definition['mode'];
  label: string;
  description?: string;
  required?: boolean;
}

/** A day, a time or both, without a zone. Half of `2027-05-01T18:30` is kept until the rest comes. */
export function WallClockField({ field, mode, ...wrapper }: WallClockFieldProps) {
  const { path, value } = field;
  if (mode === 'time') return <TimeField field={field} {...wrapper} />;
  if (mode === 'date') {
    const set = (day: string | null) => field.set(day ?? '');
    return <DateField field={{ ...field, value: value || null, set }} {...wrapper} />;
  }

  const [day = '', time = ''] = value.split('T');
  const change = (day: string, time: string) => field.set(day || time ? `${day}T${time}` : '');
  return (
    <Input.Wrapper labelElement="div" error={field.error} {...wrapper}>
      <Group gap="xs" align="start" wrap="nowrap" mb={5}>
        <DateField
          aria-label={`${wrapper.label}: Datum`}
          flex="0 1 160px"
          field={{ path, value: day || null, set: (next) => change(next ?? '', time) }}
        />
        <TimeField
          aria-label={`${wrapper.label}: Uhrzeit`}
          w={84}
          field={{ path, value: time, set: (next) => change(day, next) }}
        />
      </Group>
    </Input.Wrapper>
  );
}
