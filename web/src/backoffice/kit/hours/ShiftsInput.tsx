import { ActionIcon, Group, Stack, Text } from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { TimeField } from '../fields/TimeField';
import { endsNextDay, type Shift } from './plan';

interface ShiftsInputProps {
  /** Names the day for screen readers. */
  day: string;
  shifts: Shift[];
  onChange: (shifts: Shift[]) => void;
  /** Stands where there is no shift. */
  closedLabel?: string;
  /** The form field that errors belong to. */
  path?: string;
}

export const usualShift: Shift = { from: '09:00', to: '18:00' };
export const shortShift: Shift = { from: '08:00', to: '12:00' };

/** Starts two hours after the last one ends, as after a midday break. */
function nextShift(shifts: Shift[]): Shift {
  const lastHour = Number.parseInt(shifts.at(-1)?.to ?? '');
  if (Number.isNaN(lastHour)) return usualShift;
  const at = (hours: number) => `${String((lastHour + hours) % 24).padStart(2, '0')}:00`;
  return { from: at(2), to: at(5) };
}

/** The times of one day. */
export function ShiftsInput(props: ShiftsInputProps) {
  const { day, shifts, onChange, closedLabel = 'Geschlossen', path } = props;
  if (shifts.length === 0) {
    return (
      <Text c="dimmed" lh="36px">
        {closedLabel}
      </Text>
    );
  }
  return (
    <Stack gap={6}>
      {shifts.map((shift, index) => {
        const name = index === 0 ? day : `${day}, ${index + 1}. Zeit`;
        const time = (end: keyof Shift, label: string) => (
          <TimeField
            aria-label={`${name} ${label}`}
            w={72}
            required
            allowsEndOfDay={end === 'to'}
            field={{
              path: path && `${path}.${day}.${index}.${end}`,
              value: shift[end],
              set: (value) => onChange(shifts.with(index, { ...shift, [end]: value })),
            }}
          />
        );
        return (
          <div key={index}>
            <Group gap={6} wrap="nowrap" align="start">
              {time('from', 'von')}
              <Text lh="36px" aria-hidden>
                –
              </Text>
              {time('to', 'bis')}
              <ActionIcon
                variant="subtle"
                color="gray"
                size={36}
                aria-label={index === 0 ? `${day}: weitere Zeit` : `${name} entfernen`}
                onClick={() =>
                  onChange(
                    index === 0 ? [...shifts, nextShift(shifts)] : shifts.toSpliced(index, 1),
                  )
                }
              >
                {index === 0 ? <IconPlus size={16} /> : <IconX size={16} />}
              </ActionIcon>
            </Group>
            {endsNextDay(shift) && (
              <Text size="xs" c="dimmed">
                endet am nächsten Tag
              </Text>
            )}
          </div>
        );
      })}
    </Stack>
  );
}
