import { useApolloClient } from '@apollo/client/react';
import { Button, Group, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { RefusedError, unwrap } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { formatTime } from '../../shared/format/time';
import { BranchField, useOnlyBranchId } from '../kit/fields/BranchField';
import { DateField } from '../kit/fields/DateField';
import { TextField } from '../kit/fields/TextField';
import { TimeField } from '../kit/fields/TimeField';
import { FormDialog } from '../kit/form/FormDialog';
import { requireValues } from '../kit/form/requireValues';
import { useForm } from '../kit/form/useForm';
import { FieldRow } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { DepartmentField } from '../team/DepartmentField';
import { BookingFields, BreaksField } from './ActivityFields';
import { toInstants, toTyped } from './activityTimes';
import type { OpenedDay } from './Timecard';
import {
  ActivityCreateDocument,
  ActivityDeleteDocument,
  ActivityUpdateDocument,
} from './timeSheets.generated';

const OVERTAKEN =
  'Die Arbeitszeit wurde inzwischen geändert, etwa durch Stempeln. Bitte öffnen Sie sie neu.';

interface ActivityDialogProps extends OpenedDay {
  employee: { id: string; name: string };
  /** The branch that a new activity starts with. */
  branchId?: string;
  onClose: () => void;
}

/** Enters, corrects or deletes working time, always with a reason. */
export function ActivityDialog(props: ActivityDialogProps) {
  const { employee, activity, shift, onClose } = props;
  const client = useApolloClient();
  const staff = useStaff();
  const onlyBranchId = useOnlyBranchId();
  const zoneOf = (branchId: string | null) =>
    staff.branches.find(({ id }) => id === branchId)?.timeZone ?? staff.timeZone;

  const form = useForm(() => {
    const branchId = (activity ?? shift)?.branch.id ?? props.branchId ?? onlyBranchId;
    const planned = shift && { startedAt: shift.startsAt, endedAt: shift.endsAt, breaks: [] };
    return {
      ...toTyped(activity ?? planned, zoneOf(branchId)),
      day: props.day as string | null,
      branchId,
      departmentId: activity?.departmentId ?? null,
      projectId: activity?.projectId ?? null,
      taskId: activity?.taskId ?? null,
      comment: activity?.comment ?? '',
      correctionReason: '',
    };
  });
  const { startedAt, endedAt, branchId } = form.value;
  const isRunning = activity !== undefined && !activity.endedAt;

  async function save() {
    const { day, ...values } = requireValues(form.value, 'day', 'startedAt', 'branchId');
    if (!isRunning) requireValues(values, 'endedAt');
    if (!activity) requireValues(values, 'correctionReason');
    if (values.breaks.some(({ from, to }) => !from || !to)) {
      throw new RefusedError([{ field: 'breaks', message: 'Eine Pause braucht Beginn und Ende.' }]);
    }
    const times = toInstants(day, values, zoneOf(branchId), activity);
    const input = { ...values, ...times, userId: employee.id };
    const { data } = await (activity
      ? client.mutate({
          mutation: ActivityUpdateDocument,
          variables: { id: activity.id, revision: activity.revision, input },
        })
      : client.mutate({ mutation: ActivityCreateDocument, variables: { input } }));
    await refetchScreen(client);
    if (data?.result.errors[0]?.code === 'STALE') throw new RefusedError([{ message: OVERTAKEN }]);
    unwrap(data?.result);
    notify('Arbeitszeit gespeichert');
  }

  const remove = (id: string) =>
    form.submit('Arbeitszeit konnte nicht gelöscht werden.', async () => {
      const { correctionReason } = requireValues(form.value, 'correctionReason');
      await mutate(client, ActivityDeleteDocument, { id, correctionReason });
      await refetchScreen(client);
      notify('Arbeitszeit gelöscht');
      onClose();
    });

  const endHint = endedAt ? endedAt < startedAt && 'Am Folgetag' : isRunning && 'Läuft noch';
  return (
    <FormDialog
      form={form}
      size="lg"
      title={`${activity ? 'Arbeitszeit korrigieren' : 'Zeit nachtragen'}: ${employee.name}`}
      failure="Arbeitszeit konnte nicht gespeichert werden."
      onSubmit={save}
      onClose={onClose}
    >
      <FieldRow minWidth={130}>
        <DateField field={form.at('day')} label="Tag" required />
        <TimeField field={form.at('startedAt')} label="Beginn" required data-autofocus />
        <TimeField
          field={form.at('endedAt')}
          label="Ende"
          description={endHint}
          required={!isRunning}
        />
      </FieldRow>
      <BreaksField field={form.at('breaks')} />
      {activity?.pausedAt && (
        <Text c="dimmed">
          Seit {formatTime(activity.pausedAt, activity.branch.timeZone)} Uhr läuft eine Pause. Sie
          endet mit der Arbeitszeit.
        </Text>
      )}
      <TextField
        field={form.at('correctionReason')}
        label="Grund der Korrektur"
        description="Wird mit den alten und neuen Zeiten protokolliert, und die Person sieht ihn."
        placeholder="z. B. Ausstempeln vergessen"
        required
      />
      <FieldRow minWidth={220}>
        {!onlyBranchId && (
          <BranchField
            field={{
              ...form.at('branchId'),
              set(id) {
                form.at('branchId').set(id);
                form.at('departmentId').set(null);
              },
            }}
          />
        )}
        <DepartmentField field={form.at('departmentId')} branchId={branchId} />
        <BookingFields
          userId={employee.id}
          project={form.at('projectId')}
          task={form.at('taskId')}
          activity={activity}
        />
      </FieldRow>
      <TextField field={form.at('comment')} label="Notiz" />
      {activity && (
        <Group>
          <Button
            variant="subtle"
            color="red"
            leftSection={<IconTrash size={16} />}
            onClick={() => void remove(activity.id)}
          >
            Arbeitszeit löschen
          </Button>
        </Group>
      )}
    </FormDialog>
  );
}
