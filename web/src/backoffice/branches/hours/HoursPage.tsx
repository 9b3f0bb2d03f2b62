import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeShifts, weekdays } from '../../kit/hours/plan';
import { Card } from '../../kit/page/Card';
import { Page } from '../../kit/page/Page';
import { Empty, LoadFailure, PageSkeleton } from '../../kit/page/PageStates';
import { failureOf } from '../../kit/resource/resource';
import { BranchesHoursDocument } from '../branches.generated';
import { branches } from '../resource';
import { HolidaysDialog, SpecialDaysDialog, WeekDialog } from './ChangeDialogs';
import type { Scope } from './changeHours';
import styles from './HoursPage.module.css';
import { linesOf, type Line } from './lines';
import { UpcomingDays } from './UpcomingDays';

/** The hours of all branches side by side, changed for several at once. */
export function HoursPage() {
  const query = useQuery(BranchesHoursDocument, { fetchPolicy: 'cache-and-network' });
  const [dialog, setDialog] = useState<ReactNode>();
  const data = query.data ?? query.previousData;
  if (!data)
    return query.error ? (
      <LoadFailure query={query} message={failureOf(branches, 'list')} />
    ) : (
      <PageSkeleton />
    );

  const lines = linesOf(data);
  if (lines.length === 0) {
    const create = (
      <Button component={Link} to={`${branches.path}/new`}>
        Filiale anlegen
      </Button>
    );
    return (
      <Page title="Öffnungszeiten">
        <Card>
          <Empty icon={branches.icon} title="Noch keine Filiale" action={create}>
            Öffnungszeiten gehören zu einer Filiale.
          </Empty>
        </Card>
      </Page>
    );
  }

  const onClose = () => setDialog(undefined);
  const all: Scope = {
    branchIds: data.branches.edges.map(({ node }) => node.id),
    kinds: ['openingHours', 'deliveryHours'],
  };
  const actions = (
    <>
      <Button
        variant="default"
        onClick={() => setDialog(<SpecialDaysDialog scope={all} onClose={onClose} />)}
      >
        Sondertag eintragen
      </Button>
      <Button onClick={() => setDialog(<HolidaysDialog scope={all} onClose={onClose} />)}>
        Feiertage eintragen
      </Button>
    </>
  );
  return (
    <Page title="Öffnungszeiten" width="wide" actions={actions}>
      {lines.map((line, index) => (
        <WeekCard
          key={index}
          line={line}
          onEdit={() =>
            setDialog(<WeekDialog scope={line.scope} week={line.plan.week} onClose={onClose} />)
          }
        />
      ))}
      <UpcomingDays lines={lines} />
      {dialog}
    </Page>
  );
}

function WeekCard({ line: { name, plan }, onEdit }: { line: Line; onEdit: () => void }) {
  const edit = (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconPencil size={14} />}
      aria-label={`${name}: Zeiten ändern`}
      onClick={onEdit}
    >
      Ändern
    </Button>
  );
  return (
    <Card title={name} action={edit}>
      <dl className={styles.week}>
        {weekdays.map((day, weekday) => {
          const shifts = plan.week[weekday] ?? [];
          return (
            <div key={day.type} data-open={shifts.length > 0 || undefined}>
              <dt>{day.name}</dt>
              <dd>{describeShifts(shifts).replaceAll(', ', '\n')}</dd>
            </div>
          );
        })}
      </dl>
    </Card>
  );
}
