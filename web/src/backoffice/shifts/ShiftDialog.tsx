import { useApolloClient } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { mutate } from '../../shared/api/mutate';
import { instantAt } from '../../shared/format/instantAt';
import { namedOptions } from '../../shared/format/options';
import { formatEndTime, formatTime } from '../../shared/format/time';
import { CheckboxField, SelectField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { NumberField } from '../kit/fields/NumberFields';
import { TextField } from '../kit/fields/TextField';
import { TimeField } from '../kit/fields/TimeField';
import { FormDialog } from '../kit/form/FormDialog';
import { requireValues } from '../kit/form/requireValues';
import { useForm } from '../kit/form/useForm';
import { FieldRow } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import type { StaffBranch } from '../session/staff';
import { DepartmentField } from '../team/DepartmentField';
import type { WorkWarningFragment } from '../team/team.generated';
import { endAt } from '../team/wallTime';
import { Warnings } from '../team/Warnings';
import type { Place } from './PlanCell';
import {
  ShiftCreateDocument,
  ShiftDeleteDocument,
  ShiftUpdateDocument,
  type ShiftFragment,
} from './shifts.generated';

export interface ShiftDraft extends Place {
  /** The shift to change; without it, a new one is planned. */
  shift?: ShiftFragment;
  warnings?: WorkWarningFragment[];
  /** A shift whose times a new one starts with. */
  model?: ShiftFragment;
  /** The department that the plan is narrowed to. */
  departmentId?: string;
}

interface ShiftDialogProps {
  draft: ShiftDraft;
  branch: StaffBranch;
  employees: { id: string; name: string }[];
  onClose: () => void;
}

export function ShiftDialog({ draft, branch, employees, onClose }: ShiftDialogProps) {
  const client = useApolloClient();
  const { shift, model = shift } = draft;
  const { timeZone } = branch;
  const form = useForm({
    userId: draft.userId as string | null,
    day: draft.day as string | null,
    startsAt: model ? formatTime(model.startsAt, timeZone) : '',
    endsAt: model ? formatEndTime(model.endsAt, timeZone) : '',
    breakMinutes: (model?.breakMinutes ?? 0) as number | null,
    departmentId: draft.departmentId ?? model?.department?.id ?? null,
    comment: shift?.comment ?? '',
    isCopy: false,
  });

  async function save() {
    const { day, isCopy, ...values } = requireValues(form.value, 'day', 'startsAt', 'endsAt');
    const input = {
      ...values,
      branchId: branch.id,
      startsAt: instantAt(day, values.startsAt, timeZone),
      endsAt: endAt(day, values.startsAt, values.endsAt, timeZone),
    };
    if (shift && !isCopy) await mutate(client, ShiftUpdateDocument, { id: shift.id, input });
    else await mutate(client, ShiftCreateDocument, { input });
    await refetchScreen(client);
  }

  const remove = (id: string) =>
    form.submit('Schicht konnte nicht gelöscht werden.', async () => {
      await mutate(client, ShiftDeleteDocument, { id });
      await refetchScreen(client);
      notify('Schicht gelöscht');
      onClose();
    });

  const { startsAt, endsAt } = form.value;
  return (
    <FormDialog
      form={form}
      title={shift ? 'Schicht ändern' : 'Schicht planen'}
      failure="Schicht konnte nicht gespeichert werden."
      onSubmit={save}
      onClose={onClose}
    >
      <Warnings warnings={draft.warnings ?? []} />
      <FieldRow minWidth={150}>
        <SelectField field={form.at('userId')} label="Person" options={namedOptions(employees)} />
        <DateField field={form.at('day')} label="Tag" required />
      </FieldRow>
      <FieldRow minWidth={90}>
        <TimeField field={form.at('startsAt')} label="Beginn" required data-autofocus />
        <TimeField
          field={form.at('endsAt')}
          label="Ende"
          description={startsAt && endsAt && endsAt <= startsAt && 'Am Folgetag'}
          required
          allowsEndOfDay
        />
        <NumberField field={form.at('breakMinutes')} label="Pause" unit="Min." emptyValue={0} />
      </FieldRow>
      <DepartmentField field={form.at('departmentId')} branchId={branch.id} />
      <TextField field={form.at('comment')} label="Notiz" />
      {shift && (
        <Group justify="space-between">
          <CheckboxField field={form.at('isCopy')} label="Als Kopie speichern" />
          <Button
            variant="subtle"
            color="red"
            leftSection={<IconTrash size={16} />}
            onClick={() => void remove(shift.id)}
          >
            Schicht löschen
          </Button>
        </Group>
      )}
    </FormDialog>
  );
}
