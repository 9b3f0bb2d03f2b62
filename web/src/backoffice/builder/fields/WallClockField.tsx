import type { DateField as Definition } from '../../../sections/schema/fields';
import { DateField } from '../../kit/fields/DateField';
import { DayAndTime } from '../../kit/fields/DateTimeField';
import { TimeField } from '../../kit/fields/TimeField';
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
    <DayAndTime
      {...wrapper}
      error={field.error}
      day={{ path, value: day || null, set: (next) => change(next ?? '', time) }}
      time={{ path, value: time, set: (next) => change(day, next) }}
    />
  );
}
