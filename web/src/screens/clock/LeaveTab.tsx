import { useApolloClient } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { Notice } from '../../shared/ui/Notice';
import { LeaveStateBadge } from '../../staff/worktime/Badges';
import { BalanceFigures } from '../../staff/worktime/Figures';
import { formatDays, formatPeriod } from '../../staff/worktime/format';
import { leaveKindLabels } from '../../staff/worktime/labels';
import { ClockLeaveCancelDocument } from './clock.generated';
import { LeaveForm } from './LeaveForm';
import { Entries, Entry, Panel, type TabProps } from './parts';
import { useAction } from './useAction';

export function LeaveTab(props: TabProps) {
  const { access, clock, reload } = props;
  const client = useApolloClient();
  const [isAsking, setAsking] = useState(false);
  const { run, pending, error } = useAction(reload);
  const withdraw = (id: string) =>
    run(id, 'Antrag konnte nicht zurückgezogen werden.', () =>
      client.mutate({ mutation: ClockLeaveCancelDocument, variables: { ...access, id } }),
    );

  return (
    <>
      <Panel title={`Urlaubstage ${clock.holidayBalance.year}`}>
        <BalanceFigures balance={clock.holidayBalance} />
        <Button size="md" onClick={() => setAsking(true)}>
          Urlaub beantragen
        </Button>
      </Panel>
      <Panel title="Anträge">
        {error && <Notice tone="error">{error}</Notice>}
        <Entries empty="Sie haben noch nichts beantragt.">
          {clock.leaveRequests.map((request) => (
            <Entry
              key={request.id}
              title={formatPeriod(request.firstDay, request.lastDay)}
              aside={<LeaveStateBadge state={request.state} />}
              details={[leaveKindLabels[request.kind], formatDays(request.days), request.comment]}
            >
              {request.answer && <Text>Antwort: {request.answer}</Text>}
              {request.state === 'REQUESTED' && (
                <Button
                  variant="default"
                  mt="xs"
                  loading={pending === request.id}
                  onClick={() => void withdraw(request.id)}
                >
                  Zurückziehen
                </Button>
              )}
            </Entry>
          ))}
        </Entries>
      </Panel>
      {isAsking && <LeaveForm {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
