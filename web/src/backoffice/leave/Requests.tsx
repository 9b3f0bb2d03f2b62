import { useApolloClient } from '@apollo/client/react';
import { Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { Badge } from '../../shared/ui/Badge';
import { LeaveStateBadge } from '../../staff/worktime/Badges';
import { formatDays, formatPeriod } from '../../staff/worktime/format';
import { leaveKindLabels } from '../../staff/worktime/labels';
import { TextAreaField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { notify } from '../kit/page/feedback';
import { Row, Rows } from '../kit/page/Rows';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { PLANNERS } from '../team/roles';
import {
  LeaveApproveDocument,
  LeaveCancelDocument,
  LeaveDeclineDocument,
  type HolidayBalanceFragment,
  type LeaveRequestFragment,
} from './leave.generated';
import { useDecidesFor } from './rights';

const FAILURE = 'Antrag konnte nicht aktualisiert werden.';

const decisions = {
  approve: { mutation: LeaveApproveDocument, label: 'Genehmigen', done: 'genehmigt' },
  decline: { mutation: LeaveDeclineDocument, label: 'Ablehnen', done: 'abgelehnt' },
  cancel: { mutation: LeaveCancelDocument, label: 'Stornieren', done: 'storniert' },
  withdraw: { mutation: LeaveCancelDocument, label: 'Zurückziehen', done: 'zurückgezogen' },
};
type Decision = (typeof decisions)['approve'];

interface RequestsProps {
  requests: LeaveRequestFragment[];
  /** Shown beside the requests that would be taken off them. */
  balances?: HolidayBalanceFragment[];
}

export function Requests({ requests, balances }: RequestsProps) {
  return (
    <Rows>
      {requests.map((request) => (
        <Request
          key={request.id}
          request={request}
          balance={balances?.find(
            ({ user, year }) =>
              user.id === request.user.id &&
              request.kind === 'VACATION' &&
              [request.firstDay, request.lastDay].every((day) => day.startsWith(String(year))),
          )}
        />
      ))}
    </Rows>
  );
}

function Request(props: { request: LeaveRequestFragment; balance?: HolidayBalanceFragment }) {
  const { request, balance } = props;
  const { id, user, state, comment, answer, decidedBy } = request;
  const client = useApolloClient();
  const isPlanner = useStaff().can(PLANNERS);
  const decides = useDecidesFor()(user.id);
  const [asked, setAsked] = useState<Decision>();
  const period = formatPeriod(request.firstDay, request.lastDay);

  async function decide({ mutation, done }: Decision, note = '') {
    await mutate(client, mutation, { id, answer: note });
    notify(`Antrag ${done}`);
    await refetchScreen(client);
  }
  const atOnce = (decision: Decision, variant: string) => (
    <Button variant={variant} onClick={() => void attempt(FAILURE, () => decide(decision))}>
      {decision.label}
    </Button>
  );
  const withNote = (decision: Decision) => (
    <Button variant="default" onClick={() => setAsked(decision)}>
      {decision.label}
    </Button>
  );

  const title = (
    <>
      {isPlanner ? `${user.name}: ${period}` : period}
      <LeaveStateBadge state={state} />
      {balance && Number(request.days) > Number(balance.balance) && (
        <Badge tone="error">Mehr als der Resturlaub</Badge>
      )}
    </>
  );
  const actions = (
    <Group gap="xs">
      {state === 'REQUESTED' && decides && withNote(decisions.decline)}
      {state === 'REQUESTED' && decides && atOnce(decisions.approve, 'filled')}
      {state === 'REQUESTED' && !decides && atOnce(decisions.withdraw, 'default')}
      {state === 'APPROVED' && decides && withNote(decisions.cancel)}
    </Group>
  );
  const details = [
    leaveKindLabels[request.kind],
    formatDays(request.days),
    balance && `Resturlaub bisher ${formatDays(balance.balance)}`,
    comment && `„${comment}“`,
    decidedBy && (answer ? `${decidedBy}: „${answer}“` : `Entschieden von ${decidedBy}`),
  ];
  return (
    <Row title={title} action={actions}>
      {details.filter(Boolean).join(' · ')}
      {asked && (
        <NoteDialog
          decision={asked}
          about={`${user.name}: ${period}`}
          onSubmit={(note) => decide(asked, note)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Row>
  );
}

interface NoteDialogProps {
  decision: Decision;
  about: string;
  onSubmit: (note: string) => Promise<void>;
  onClose: () => void;
}

function NoteDialog({ decision, about, onSubmit, onClose }: NoteDialogProps) {
  const form = useForm({ answer: '' });
  return (
    <FormDialog
      form={form}
      title={`Antrag ${decision.label.toLowerCase()}?`}
      submitLabel={decision.label}
      isDestructive
      failure={FAILURE}
      onSubmit={() => onSubmit(form.value.answer)}
      onClose={onClose}
    >
      <Text>{about}</Text>
      <TextAreaField field={form.at('answer')} label="Nachricht an die Person" data-autofocus />
    </FormDialog>
  );
}
