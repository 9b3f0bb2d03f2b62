import { Progress, Stack } from '@mantine/core';
import { formatDecimal } from '../../shared/format/number';
import { formatHours } from '../../staff/worktime/format';

interface BookedHoursProps {
  project: { bookedSeconds: number; budgetHours?: string | null };
}

/** The hours booked on a project, against its budget where it has one. */
export function BookedHours({ project: { bookedSeconds, budgetHours } }: BookedHoursProps) {
  if (!budgetHours) return `${formatHours(bookedSeconds)} Std.`;
  const percent = Math.round(bookedSeconds / 36 / Number(budgetHours));
  return (
    <Stack gap={4} miw={140}>
      {formatHours(bookedSeconds)} von {formatDecimal(budgetHours)} Std.
      <Progress
        size="sm"
        aria-label="Verbrauchtes Budget"
        value={Math.min(percent, 100)}
        color={percent > 100 ? 'red' : 'brand.6'}
      />
    </Stack>
  );
}
