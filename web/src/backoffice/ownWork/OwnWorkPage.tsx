import { useQuery } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { formatShortDay, formatSpan } from '../../staff/worktime/format';
import { MonthStepper } from '../../staff/worktime/Stepper';
import { Card } from '../kit/page/Card';
import { Loaded } from '../kit/page/Loaded';
import { Columns, Page } from '../kit/page/Page';
import { Row, Rows } from '../kit/page/Rows';
import { useStaff } from '../session/staff';
import { ClockLinkActions, ClockLinkState } from '../team/ClockLink';
import { useWorkScope } from '../team/useWorkScope';
import { Corrections } from '../timeSheets/Corrections';
import { Timecard } from '../timeSheets/Timecard';
import { OwnWorkDocument, type OwnWorkQuery } from './ownWork.generated';

export function OwnWorkPage() {
  const userId = useStaff().me.id;
  const { month, today, set } = useWorkScope();
  const query = useQuery(OwnWorkDocument, {
    variables: { month, userId, today },
    fetchPolicy: 'cache-and-network',
  });
  return (
    <Page
      title="Meine Zeiten"
      width="wide"
      actions={<MonthStepper month={month} onChange={(next) => set({ month: next })} />}
    >
      <Loaded query={query} failure="Aktivitäten konnten nicht geladen werden.">
        {(data) => (
          <Columns aside={<Aside {...data} />}>
            <Timecard card={data.card} today={today} />
            <Corrections month={month} userId={userId} />
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}

function Aside({ card: { employee }, upcoming }: OwnWorkQuery) {
  return (
    <>
      <Card title="Nächste Schichten">
        {upcoming.edges.length === 0 ? (
          <Text c="dimmed">Sie sind noch nicht eingeteilt.</Text>
        ) : (
          <Rows>
            {upcoming.edges.map(({ node: { branch, department, ...shift } }) => (
              <Row
                key={shift.id}
                title={`${formatShortDay(shift.day)} ${formatSpan(shift.startsAt, shift.endsAt, branch.timeZone)}`}
              >
                {[branch.name, department?.name, shift.comment].filter(Boolean).join(' · ')}
              </Row>
            ))}
          </Rows>
        )}
      </Card>
      <Card title="Stempeluhr" description="Mit Ihrem persönlichen Link stempeln Sie am Handy.">
        <Text>
          <ClockLinkState employee={employee} />
        </Text>
        <ClockLinkActions employee={employee} />
      </Card>
    </>
  );
}
