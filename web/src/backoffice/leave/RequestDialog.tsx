import { useApolloClient } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { mutate } from '../../shared/api/mutate';
import type { LeaveKind } from '../../shared/api/schema.generated';
import { namedOptions, optionsOf } from '../../shared/format/options';
import { formatDays } from '../../staff/worktime/format';
import { leaveKindLabels } from '../../staff/worktime/labels';
import { CheckboxField, SelectField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { requireValues } from '../kit/form/requireValues';
import { useForm } from '../kit/form/useForm';
import { FieldRow } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { PLANNERS } from '../team/roles';
import { LeaveRequestCreateDocument } from './leave.generated';
import { useDecidesFor } from './rights';

interface RequestDialogProps {
  employees: { id: string; name: string }[];
  onClose: () => void;
}

/** What somebody enters for another person is approved at once. */
export function RequestDialog({ employees, onClose }: RequestDialogProps) {
  const client = useApolloClient();
  const { me, can } = useStaff();
  const isPlanner = can(PLANNERS);
  const form = useForm({
    userId: isPlanner ? null : me.id,
    kind: 'VACATION' as LeaveKind,
    firstDay: null as string | null,
    lastDay: null as string | null,
    isHalfDay: false,
    comment: '',
  });
  const isApproved = useDecidesFor()(form.value.userId);
  const isOneDay = !form.value.lastDay || form.value.lastDay === form.value.firstDay;

  async function send() {
    const { userId, ...wish } = requireValues(form.value, 'userId', 'firstDay');
    const input = {
      ...wish,
      lastDay: wish.lastDay ?? wish.firstDay,
      isHalfDay: isOneDay && wish.isHalfDay,
    };
    const variables = { input, userId, isApproved };
    const { leaveRequest } = await mutate(client, LeaveRequestCreateDocument, variables);
    const days = leaveRequest?.days ?? '0';
    await refetchScreen(client);
    notify(`${formatDays(days)} ${isApproved ? 'eingetragen' : 'beantragt'}`);
  }

  return (
    <FormDialog
      form={form}
      title={isPlanner ? 'Abwesenheit eintragen' : 'Urlaub beantragen'}
      submitLabel={isApproved ? 'Eintragen' : 'Antrag senden'}
      failure="Antrag konnte nicht gesendet werden."
      onSubmit={send}
      onClose={onClose}
    >
      <FieldRow minWidth={150}>
        {isPlanner && (
          <SelectField
            field={form.at('userId')}
            label="Person"
            options={namedOptions(employees)}
            required
          />
        )}
        <SelectField field={form.at('kind')} label="Art" options={optionsOf(leaveKindLabels)} />
      </FieldRow>
      <FieldRow minWidth={150}>
        <DateField field={form.at('firstDay')} label="Erster Tag" required />
        <DateField
          field={form.at('lastDay')}
          label="Letzter Tag"
          description="Leer für einen Tag."
        />
      </FieldRow>
      {isOneDay && <CheckboxField field={form.at('isHalfDay')} label="Nur ein halber Tag" />}
      <TextField field={form.at('comment')} label="Notiz" />
      <Text c="dimmed">Gezählt werden nur Arbeitstage, ohne gesetzliche Feiertage.</Text>
    </FormDialog>
  );
}
