import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import { namedOptionsOr } from '../../shared/format/options';
import { BalanceFigures } from '../../staff/worktime/Figures';
import { Stepper } from '../../staff/worktime/Stepper';
import { SelectField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { Loaded } from '../kit/page/Loaded';
import { Page } from '../kit/page/Page';
import { useStaff } from '../session/staff';
import { PLANNERS } from '../team/roles';
import { Toolbar } from '../team/Toolbar';
import { useWorkScope } from '../team/useWorkScope';
import { Balances } from './Balances';
import { LeaveOverviewDocument, type LeaveOverviewQuery } from './leave.generated';
import { RequestDialog } from './RequestDialog';
import { Requests } from './Requests';

export function LeavePage() {
  const { today, get, set } = useWorkScope();
  const isPlanner = useStaff().can(PLANNERS);
  const [isAsking, setAsking] = useState(false);
  const year = Number(/^20\d\d$/.exec(get('year') ?? '')?.[0] ?? today.slice(0, 4));
  const query = useQuery(LeaveOverviewDocument, {
    variables: { year, from: `${year}-01-01`, to: `${year}-12-31` },
    fetchPolicy: 'cache-and-network',
  });
  const employees = query.data?.balances.map(({ user }) => user) ?? [];

  return (
    <Page
      title="Urlaub"
      actions={
        <Button onClick={() => setAsking(true)}>
          {isPlanner ? 'Abwesenheit eintragen' : 'Urlaub beantragen'}
        </Button>
      }
    >
      <Toolbar>
        <Stepper
          label={String(year)}
          back="Vorheriges Jahr"
          forward="Nächstes Jahr"
          onStep={(direction) => set({ year: String(year + direction) })}
        />
        {employees.length > 1 && (
          <SelectField
            aria-label="Person"
            options={namedOptionsOr('Alle Personen', employees)}
            field={{ value: get('user'), set: (user) => set({ user }) }}
          />
        )}
      </Toolbar>
      <Loaded query={query} failure="Urlaubskonten konnten nicht geladen werden.">
        {(data) => <Overview data={data} year={year} userId={get('user')} />}
      </Loaded>
      {isAsking && <RequestDialog employees={employees} onClose={() => setAsking(false)} />}
    </Page>
  );
}

interface OverviewProps {
  data: LeaveOverviewQuery;
  year: number;
  userId: string | null;
}

function Overview({ data, year, userId }: OverviewProps) {
  const isPlanner = useStaff().can(PLANNERS);
  const isShown = ({ user }: { user: { id: string } }) => !userId || user.id === userId;
  const balances = data.balances.filter(isShown);
  const waiting = data.waiting.edges.map(({ node }) => node).filter(isShown);
  const decided = data.inYear.edges
    .map(({ node }) => node)
    .filter((request) => isShown(request) && request.state !== 'REQUESTED');
  const older = data.inYear.totalCount - data.inYear.edges.length;

  return (
    <>
      {waiting.length > 0 && (
        <Card title="Offene Anträge">
          <Requests requests={waiting} balances={balances} />
        </Card>
      )}
      {isPlanner && <Balances year={year} balances={balances} />}
      {!isPlanner && balances[0] && (
        <Card title={`Urlaubstage ${year}`}>
          <BalanceFigures balance={balances[0]} />
        </Card>
      )}
      <Card title={`Abwesenheiten ${year}`}>
        {decided.length > 0 ? (
          <Requests requests={decided} />
        ) : (
          <Text c="dimmed">Für dieses Jahr ist noch nichts entschieden.</Text>
        )}
        {older > 0 && <Text c="dimmed">{older} frühere Einträge werden nicht angezeigt.</Text>}
      </Card>
    </>
  );
}
