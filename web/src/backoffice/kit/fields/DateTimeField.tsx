import { parseAbsolute, toCalendarDate, toTime } from '@internationalized/date';
import { Group, Input } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { instantAt } from '../../../shared/format/instantAt';
import type { Binding } from '../form/field';
import { DateField } from './DateField';
import { TimeField } from './TimeField';

interface DateTimeFieldProps {
  /** An RFC 3339 instant. */
  field: Binding<string | null>;
  /** The zone that it is shown and typed in. */
  timeZone: string;
  label: string;
  description?: ReactNode;
  required?: boolean;
  /** The day that a time typed without one falls on. */
  defaultDay?: string;
}

export function DateTimeField(props: DateTimeFieldProps) {
  const { field, timeZone, label, defaultDay = null, ...wrapper } = props;
  const [typed, setTyped] = useState<{
    day: string | null;
    time: string;
    instant: string | null;
  }>();
  const local = field.value ? parseAbsolute(field.value, timeZone) : undefined;
  const { day, time } =
    typed?.instant === field.value
      ? typed
      : {
          day: local ? toCalendarDate(local).toString() : null,
          time: local ? toTime(local).toString().slice(0, 5) : '',
        };

  function change(nextDay: string | null, nextTime: string) {
    const instant =
      nextDay && instantAt(nextDay, nextTime || '00:00', timeZone).replace('.000', '');
    setTyped({ day: nextDay, time: nextTime, instant });
    field.set(instant);
  }

  return (
    <DayAndTime
      {...wrapper}
      label={label}
      error={field.error}
      day={{ path: field.path, value: day, set: (next) => change(next, time) }}
      time={{ path: field.path, value: time, set: (next) => change(day ?? defaultDay, next) }}
    />
  );
}

interface DayAndTimeProps extends Pick<DateTimeFieldProps, 'label' | 'description' | 'required'> {
  day: Binding<string | null>;
  time: Binding<string>;
  error?: string;
}

/** The two inputs under one label. */
export function DayAndTime({ day, time, ...wrapper }: DayAndTimeProps) {
  return (
    <Input.Wrapper labelElement="div" {...wrapper}>
      <Group gap="xs" align="start" wrap="nowrap" mb={5}>
        <DateField aria-label={`${wrapper.label}: Datum`} flex="0 1 160px" field={day} />
        <TimeField aria-label={`${wrapper.label}: Uhrzeit`} w={84} field={time} />
      </Group>
    </Input.Wrapper>
  );
}
