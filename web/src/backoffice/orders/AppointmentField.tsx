import { Button, Group, Stack } from '@mantine/core';
import { dayInZone } from '../../shared/format/time';
import { DateTimeField } from '../kit/fields/DateTimeField';
import type { Binding } from '../kit/form/field';

const STEP_MS = 5 * 60_000;

function inMinutes(minutes: number): string {
  const instant = Math.ceil((Date.now() + minutes * 60_000) / STEP_MS) * STEP_MS;
  return new Date(instant).toISOString().replace('.000', '');
}

/** When an order is due, with the usual answers one tap away. */
export function AppointmentField(props: { field: Binding<string | null>; timeZone: string }) {
  const { field } = props;
  return (
    <Stack gap={4}>
      <DateTimeField
        {...props}
        label="Termin"
        description="Leer: so bald wie möglich. Nur eine Uhrzeit: heute."
        defaultDay={dayInZone(new Date(), props.timeZone)}
      />
      <Group gap="xs">
        <Button size="xs" variant="default" onClick={() => field.set(null)}>
          Sofort
        </Button>
        {[15, 30, 60].map((minutes) => (
          <Button
            key={minutes}
            size="xs"
            variant="default"
            onClick={() => field.set(inMinutes(minutes))}
          >
            In {minutes} Min.
          </Button>
        ))}
      </Group>
    </Stack>
  );
}
