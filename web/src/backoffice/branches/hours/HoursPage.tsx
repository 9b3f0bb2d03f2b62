import { useApolloClient, useQuery } from '@apollo/client/react';
import { ActionIcon, Button, Text } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { attempt } from '../../../shared/api/errorEntries';
import { dayInZone, formatDay } from '../../../shared/format/time';
import { describeShifts, toPlan, weekdays, type Plan } from '../../kit/hours/plan';
import { DataTable } from '../../kit/list/DataTable';
import { Card } from '../../kit/page/Card';
import { Page } from '../../kit/page/Page';
import { Empty, LoadFailure, PageSkeleton } from '../../kit/page/PageStates';
import { failureOf } from '../../kit/resource/resource';
import { useStaff } from '../../session/staff';
import { BranchesHoursDocument, type BranchesHoursQuery } from '../branches.generated';
import { branches } from '../resource';
import { HolidaysDialog, SpecialDaysDialog, WeekDialog } from './ChangeDialogs';
import { changeHours, type Scope } from './changeHours';
import styles from './HoursPage.module.css';

/** The opening or the delivery hours of one branch. */
interface Line {
  name: string;
  scope: Scope;
  plan: Plan;
}

function linesOf(data: BranchesHoursQuery): Line[] {
  return data.branches.edges.flatMap(({ node: branch }) => {
    const line = (kind: Scope['kinds'][number], name: string) => ({
      name,
      scope: { branchIds: [branch.id], kinds: [kind] },
      plan: toPlan(branch[kind]),
    });
    const opening = line('openingHours', branch.name);
    return branch.isDeliveryHoursEnabled
      ? [opening, line('deliveryHours', `${branch.name} (Lieferung)`)]
      : [opening];
  });
}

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

/** One row for each date and times, with the lines that share them. */
function upcomingDays(lines: Line[], today: string) {
  const rows = new Map<string, { id: string; date: string; times: string; lines: Line[] }>();
  for (const line of lines) {
    for (const { date, shifts } of line.plan.specialDays.filter((day) => day.date >= today)) {
      const times = describeShifts(shifts);
      const id = `${date} ${times}`;
      rows.set(id, { id, date, times, lines: [...(rows.get(id)?.lines ?? []), line] });
    }
  }
  return [...rows.values()].sort((a, b) => a.id.localeCompare(b.id));
}

function UpcomingDays({ lines }: { lines: Line[] }) {
  const client = useApolloClient();
  const rows = upcomingDays(lines, dayInZone(new Date(), useStaff().timeZone));

  const remove = ({ date, lines: holders }: (typeof rows)[number]) =>
    attempt(failureOf(branches, 'update'), () =>
      changeHours(
        client,
        holders.map(({ scope }) => scope),
        (plan) => ({ ...plan, specialDays: plan.specialDays.filter((day) => day.date !== date) }),
      ),
    );

  return (
    <Card title="Kommende Sondertage" isFlush>
      {rows.length === 0 ? (
        <Text c="dimmed" px="md" pb="md">
          Keine eingetragen. Auch an Feiertagen gelten daher die üblichen Zeiten.
        </Text>
      ) : (
        <DataTable
          label="Kommende Sondertage"
          rows={rows}
          rowName={({ date }) => formatDay(date)}
          columns={[
            {
              header: 'Tag',
              cell: ({ date }) => `${formatDay(date, { weekday: 'long' })}, ${formatDay(date)}`,
            },
            { header: 'Zeiten', cell: ({ times }) => times },
            {
              header: 'Filialen',
              cell: (row) =>
                row.lines.length > 1 && row.lines.length === lines.length
                  ? 'Alle Filialen'
                  : row.lines.map(({ name }) => name).join(', '),
            },
            {
              header: 'Entfernen',
              align: 'right',
              cell: (row) => (
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={`${formatDay(row.date)} entfernen`}
                  onClick={() => void remove(row)}
                >
                  <IconTrash size={16} />
                </ActionIcon>
              ),
            },
          ]}
        />
      )}
    </Card>
  );
}
