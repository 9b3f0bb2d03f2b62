import { parseAbsolute, parseDateTime, toCalendarDate, toTime } from '@internationalized/date';
import { ActionIcon, Group, Input, Popover, type TextInputProps } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { formatDay } from '../../../shared/format/time';
import type { Binding } from '../form/field';
import { readDay, readTime } from './notation';
import { ParsedInput } from './ParsedInput';
import type { FieldProps } from './TextField';

const ariaLabels = {
  previousMonth: 'Vorheriger Monat',
  nextMonth: 'Nächster Monat',
  previousYear: 'Vorheriges Jahr',
  nextYear: 'Nächstes Jahr',
  previousDecade: 'Vorheriges Jahrzehnt',
  nextDecade: 'Nächstes Jahrzehnt',
};

/** A calendar day as `YYYY-MM-DD`, typed or picked. */
export function DateField(props: FieldProps<TextInputProps, string | null>) {
  const { field } = props;
  const [isOpen, setOpen] = useState(false);
  const calendar = (
    <Popover
      opened={isOpen}
      onChange={setOpen}
      position="bottom-end"
      shadow="md"
      trapFocus
      returnFocus
    >
      <Popover.Target>
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label="Kalender öffnen"
          disabled={props.disabled}
          onClick={() => setOpen(!isOpen)}
        >
          <IconCalendar size={16} />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown data-mantine-stop-propagation>
        <DatePicker
          ariaLabels={ariaLabels}
          value={field.value}
          defaultDate={field.value ?? undefined}
          hideOutsideDates
          getDayProps={() => ({ 'data-mantine-stop-propagation': true })}
          onChange={(day) => {
            field.set(day);
            setOpen(false);
          }}
        />
      </Popover.Dropdown>
    </Popover>
  );
  return (
    <ParsedInput<string | null>
      placeholder="TT.MM.JJJJ"
      read={(text) => (text.trim() ? readDay(text) : { value: null })}
      write={(day) => (day ? formatDay(day) : '')}
      placeholderValue={null}
      rightSection={calendar}
      {...props}
    />
  );
}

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
    const moment = nextDay && parseDateTime(`${nextDay}T${nextTime || '00:00'}`).toDate(timeZone);
    const instant = moment ? moment.toISOString().replace('.000', '') : null;
    setTyped({ day: nextDay, time: nextTime, instant });
    field.set(instant);
  }

  return (
    <Input.Wrapper label={label} labelElement="div" error={field.error} {...wrapper}>
      <Group gap="xs" align="start" wrap="nowrap" mb={5}>
        <DateField
          aria-label={`${label}: Datum`}
          flex="0 1 160px"
          field={{ path: field.path, value: day, set: (next) => change(next, time) }}
        />
        <TimeField
          aria-label={`${label}: Uhrzeit`}
          w={84}
          field={{ path: field.path, value: time, set: (next) => change(day ?? defaultDay, next) }}
        />
      </Group>
    </Input.Wrapper>
  );
}
