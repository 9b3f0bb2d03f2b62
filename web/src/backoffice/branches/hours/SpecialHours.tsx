import { Group, Radio, Stack } from '@mantine/core';
import { RefusedError } from '../../../shared/api/errors';
import type { Binding } from '../../kit/form/field';
import type { Shift, SpecialDay } from '../../kit/hours/plan';
import { ShiftsInput, shortShift } from '../../kit/hours/ShiftsInput';

/** Closed, or open at times that replace the usual ones. */
export function SpecialHours({ field }: { field: Binding<Shift[]> }) {
  const isOpen = field.value.length > 0;
  return (
    <Stack gap="xs">
      <Radio.Group
        label="Was gilt dann?"
        value={isOpen ? 'open' : 'closed'}
        onChange={(choice) => field.set(choice === 'open' ? [shortShift] : [])}
      >
        <Group mt={4}>
          <Radio value="closed" label="Geschlossen" />
          <Radio value="open" label="Andere Zeiten" />
        </Group>
      </Radio.Group>
      {isOpen && (
        <ShiftsInput day="Sonderzeit" shifts={field.value} onChange={field.set} path={field.path} />
      )}
    </Stack>
  );
}

export function toSpecialDays(dates: string[], shifts: Shift[]): SpecialDay[] {
  if (dates.length > 0) return dates.map((date) => ({ date, shifts }));
  throw new RefusedError([{ field: 'dates', message: 'Bitte wählen Sie mindestens einen Tag.' }]);
}
