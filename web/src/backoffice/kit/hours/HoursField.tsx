import { Button, Group, Input, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { RefusedError, UNKNOWN_ERROR } from '../../../shared/api/errors';
import type { HoursEntryInput } from '../../../shared/api/schema.generated';
import { dayInZone } from '../../../shared/format/time';
import { useStaff } from '../../session/staff';
import { DateField } from '../fields/DateField';
import { anchor, type Binding } from '../form/field';
import { FormDialog } from '../form/FormDialog';
import { useForm } from '../form/useForm';
import { FieldRow } from '../page/Card';
import { daysBetween } from './dayRange';
import { toEntries, toPlan, withSpecialDays, type Plan, type SpecialDay } from './plan';
import { SpecialDaysEditor } from './SpecialDaysEditor';
import { WeekEditor } from './WeekEditor';

interface HoursFieldProps {
  field: Binding<HoursEntryInput[]>;
  label: string;
  closedLabel?: string;
  /** Further ways to add special days. */
  specialDayActions?: (add: (days: SpecialDay[]) => void) => ReactNode;
}

/** Edits hours as a week with special days. */
export function HoursField({ field, label, closedLabel, specialDayActions }: HoursFieldProps) {
  const today = dayInZone(new Date(), useStaff().timeZone);
  const [isAdding, setAdding] = useState(false);
  const plan = toPlan(field.value);
  const change = (changes: Partial<Plan>) => field.set(toEntries({ ...plan, ...changes }));
  const add = (days: SpecialDay[]) => change(withSpecialDays(plan, days));
  const upcoming = plan.specialDays.filter(({ date }) => date >= today);
  const shared = { closedLabel, path: field.path };

  return (
    <Stack gap="xs" role="group" aria-label={label} {...anchor(field, label)}>
      <WeekEditor week={plan.week} onChange={(week) => change({ week })} {...shared} />
      <div>
        <Text fw={600}>Sondertage</Text>
        <Text c="dimmed">An diesen Tagen gelten andere Zeiten als am jeweiligen Wochentag.</Text>
      </div>
      {plan.specialDays.length > 0 && (
        <SpecialDaysEditor
          days={plan.specialDays}
          onChange={(specialDays) => change({ specialDays })}
          today={today}
          {...shared}
        />
      )}
      {field.error && <Input.Error>{field.error}</Input.Error>}
      <Group gap="xs">
        <Button
          variant="default"
          leftSection={<IconPlus size={16} />}
          onClick={() => setAdding(true)}
        >
          Sondertag
        </Button>
        {specialDayActions?.(add)}
        {upcoming.length < plan.specialDays.length && (
          <Button variant="subtle" onClick={() => change({ specialDays: upcoming })}>
            Vergangene entfernen
          </Button>
        )}
      </Group>
      {isAdding && <AddDaysDialog onAdd={add} onClose={() => setAdding(false)} />}
    </Stack>
  );
}

function AddDaysDialog(props: { onAdd: (days: SpecialDay[]) => void; onClose: () => void }) {
  const form = useForm<{ first: string | null; last: string | null }>({ first: null, last: null });

  async function add() {
    const range = daysBetween(form.value.first, form.value.last);
    if ('error' in range) throw new RefusedError([range.error]);
    props.onAdd(range.days.map((date) => ({ date, shifts: [] })));
  }

  return (
    <FormDialog
      form={form}
      title="Sondertag hinzufügen"
      submitLabel="Hinzufügen"
      failure={UNKNOWN_ERROR}
      onSubmit={add}
      onClose={props.onClose}
    >
      <FieldRow>
        <DateField field={form.at('first')} label="Datum" required data-autofocus />
        <DateField field={form.at('last')} label="Bis" description="Für mehrere Tage am Stück." />
      </FieldRow>
      <Text c="dimmed">Der Tag gilt zunächst als geschlossen. Zeiten tragen Sie danach ein.</Text>
    </FormDialog>
  );
}
