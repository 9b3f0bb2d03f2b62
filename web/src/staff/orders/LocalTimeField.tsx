import { Group } from '@mantine/core';
import { DatePickerInput, TimePicker } from '@mantine/dates';
import { RefusedError } from '../../shared/api/errors';
import { instantAt } from '../../shared/format/instantAt';
import { dayInZone, formatTime, type Instant } from '../../shared/format/time';
import { serverNow } from './serverTime';

/** A day and a time of day, as a branch's clocks show them. */
export interface LocalTime {
  day: string | null;
  time: string;
}

export function toLocalTime(instant: Instant, timeZone: string): LocalTime {
  return { day: dayInZone(instant, timeZone), time: formatTime(instant, timeZone) };
}

/** Refuses a time that is only half chosen. */
export function requireInstant({ day, time }: LocalTime, timeZone: string): string {
  if (!day || !time) throw new RefusedError([{ message: 'Bitte wählen Sie Datum und Uhrzeit.' }]);
  return instantAt(day, time, timeZone);
}

interface LocalTimeFieldProps {
  dayLabel: string;
  timeZone: string;
  value: LocalTime;
  onChange: (value: LocalTime) => void;
}

/** A time from today on, with pickers for fingers. */
export function LocalTimeField({ dayLabel, timeZone, value, onChange }: LocalTimeFieldProps) {
  return (
    <Group grow align="start" gap="xs">
      <DatePickerInput
        label={dayLabel}
        size="md"
        valueFormat="DD.MM.YYYY"
        dropdownType="modal"
        minDate={dayInZone(new Date(serverNow()), timeZone)}
        ariaLabels={{ previousMonth: 'Voriger Monat', nextMonth: 'Nächster Monat' }}
        value={value.day}
        onChange={(day) => onChange({ day, time: value.time })}
      />
      <TimePicker
        label="Uhrzeit"
        size="md"
        hoursInputLabel="Stunde"
        minutesInputLabel="Minute"
        value={value.time}
        onChange={(time) => onChange({ day: value.day, time })}
      />
    </Group>
  );
}
