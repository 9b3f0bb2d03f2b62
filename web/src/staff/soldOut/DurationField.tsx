import { Box, SegmentedControl, Text } from '@mantine/core';
import type { SoldOutMarkInput } from '../../shared/api/schema.generated';
import { formatEndTime } from '../../shared/format/time';
import {
  LocalTimeField,
  requireInstant,
  toLocalTime,
  type LocalTime,
} from '../orders/LocalTimeField';
import { MINUTE_MS, serverNow } from '../orders/serverTime';

const HOUR_MS = 60 * MINUTE_MS;

export type Duration = { kind: 'tomorrow' | 'indefinite' } | ({ kind: 'time' } & LocalTime);

const kinds: { value: Duration['kind']; label: string }[] = [
  { value: 'tomorrow', label: 'Bis morgen' },
  { value: 'time', label: 'Bis Uhrzeit' },
  { value: 'indefinite', label: 'Bis auf Weiteres' },
];

export function toInput(duration: Duration, timeZone: string): Partial<SoldOutMarkInput> {
  if (duration.kind !== 'time') return { isIndefinite: duration.kind === 'indefinite' };
  return { endsAt: requireInstant(duration, timeZone) };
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
    onChange({ kind, ...toLocalTime(soon, timeZone) });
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
        <Box mt="xs">
          <LocalTimeField
            dayLabel="Wieder da am"
            timeZone={timeZone}
            value={value}
            onChange={(next) => onChange({ kind: 'time', ...next })}
          />
        </Box>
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
