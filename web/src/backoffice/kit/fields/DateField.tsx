import { ActionIcon, Popover, type TextInputProps } from '@mantine/core';
import { DatePicker } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import { useState } from 'react';
import { formatDay } from '../../../shared/format/time';
import { readDay } from './notation';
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
