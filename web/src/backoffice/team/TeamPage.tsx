import { useQuery } from '@apollo/client/react';
import { Anchor } from '@mantine/core';
import { Link } from 'react-router-dom';
import { formatDecimal } from '../../shared/format/number';
import { ADMINS } from '../app/feature';
import { Card } from '../kit/page/Card';
import { Loaded } from '../kit/page/Loaded';
import { Page } from '../kit/page/Page';
import { Row, Rows } from '../kit/page/Rows';
import { useStaff } from '../session/staff';
import { ClockLinkActions, ClockLinkState } from './ClockLink';
import { NoTeam } from './NoTeam';
import { ClockAccessesDocument, type ClockAccessesQuery } from './team.generated';
import { BranchFilter } from './Toolbar';
import { useWorkScope } from './useWorkScope';

export function TeamPage() {
  const { branch, set } = useWorkScope();
  const query = useQuery(ClockAccessesDocument, {
    variables: { branchId: branch?.id },
    fetchPolicy: 'cache-and-network',
  });
  return (
    <Page
      title="Stempeluhren"
      subtitle="Jede Person stempelt mit einem persönlichen Link auf dem eigenen Handy."
      actions={<BranchFilter value={branch?.id} onChange={(id) => set({ branch: id })} />}
    >
      <Loaded query={query} failure="Benutzer konnten nicht geladen werden.">
        {({ employees }) => (
          <Card>
            {employees.length === 0 ? (
              <NoTeam />
            ) : (
              <Rows>
                {employees.map((employee) => (
                  <Member key={employee.id} employee={employee} />
                ))}
              </Rows>
            )}
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

function Member({ employee }: { employee: ClockAccessesQuery['employees'][number] }) {
  const { id, name, personnelNumber, weeklyHours } = employee;
  const account = (
    <Anchor component={Link} to={`/users/${id}`} c="inherit">
      {name}
    </Anchor>
  );
  return (
    <Row
      title={useStaff().can(ADMINS) ? account : name}
      action={<ClockLinkActions employee={employee} />}
    >
      {personnelNumber && `Nr. ${personnelNumber} · `}
      {weeklyHours && `${formatDecimal(weeklyHours)} Std. pro Woche · `}
      <ClockLinkState employee={employee} />
    </Row>
  );
}
