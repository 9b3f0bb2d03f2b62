import { parseDateTime } from '@internationalized/date';
import { Group, SegmentedControl, Text } from '@mantine/core';
import { DatePickerInput, TimePicker } from '@mantine/dates';
import { RefusedError } from '../../shared/api/errors';
import type { SoldOutMarkInput } from '../../shared/api/schema.generated';
import { dayInZone, formatEndTime, formatTime } from '../../shared/format/time';
import { MINUTE_MS, serverNow } from '../orders/serverTime';

const HOUR_MS = 60 * MINUTE_MS;

export type Duration =
  { kind: 'tomorrow' | 'indefinite' } | { kind: 'time'; day: string | null; time: string };

const kinds: { value: Duration['kind']; label: string }[] = [
  { value: 'tomorrow', label: 'Bis morgen' },
  { value: 'time', label: 'Bis Uhrzeit' },
  { value: 'indefinite', label: 'Bis auf Weiteres' },
];

export function toInput(duration: Duration, timeZone: string): Partial<SoldOutMarkInput> {
  if (duration.kind !== 'time') return { isIndefinite: duration.kind === 'indefinite' };
  const { day, time } = duration;
  if (!day || !time) throw new RefusedError([{ message: 'Bitte wählen Sie Datum und Uhrzeit.' }]);
  return { endsAt: parseDateTime(`${day}T${time}`).toDate(timeZone).toISOString() };
}

interface DurationFieldProps {
  value: Duration;
  timeZone: string;
  dayEndsAt: string;
  onChange: (duration: Duration) => void;
}

/** How long the next marks last. */
export function DurationField({ value, timeZone, dayEndsAt, onChange }: DurationFieldProps) {
  function choose(kind: Duration['kind']) {
    if (kind !== 'time') return onChange({ kind });
    const soon = new Date((Math.ceil(serverNow() / HOUR_MS) + 1) * HOUR_MS);
    onChange({ kind, day: dayInZone(soon, timeZone), time: formatTime(soon, timeZone) });
  }

  return (
    <div>
      <SegmentedControl
        aria-label="Dauer"
        fullWidth
        data={kinds}
        value={value.kind}
        onChange={choose}
        styles={{ label: { paddingBlock: 9, color: 'inherit' } }}
      />
      {value.kind === 'time' ? (
        <Group grow align="start" gap="xs" mt="xs">
          <DatePickerInput
            label="Wieder da am"
            size="md"
            valueFormat="DD.MM.YYYY"
            dropdownType="modal"
            minDate={dayInZone(new Date(serverNow()), timeZone)}
            ariaLabels={{ previousMonth: 'Voriger Monat', nextMonth: 'Nächster Monat' }}
            value={value.day}
            onChange={(day) => onChange({ ...value, day })}
          />
          <TimePicker
            label="Uhrzeit"
            size="md"
            hoursInputLabel="Stunde"
            minutesInputLabel="Minute"
            value={value.time}
            onChange={(time) => onChange({ ...value, time })}
          />
        </Group>
      ) : (
        <Text c="dimmed" mt={6}>
          {value.kind === 'tomorrow'
            ? `Endet von selbst um ${formatEndTime(dayEndsAt, timeZone)}\u00a0Uhr.`
            : 'Gilt, bis jemand „Wieder da“ tippt.'}
        </Text>
      )}
    </div>
  );
}
