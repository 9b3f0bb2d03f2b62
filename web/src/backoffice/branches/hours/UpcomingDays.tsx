import { useApolloClient } from '@apollo/client/react';
import { ActionIcon, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { attempt } from '../../../shared/api/errorEntries';
import { dayInZone, formatDay } from '../../../shared/format/time';
import { describeShifts } from '../../kit/hours/plan';
import { DataTable } from '../../kit/list/DataTable';
import { Card } from '../../kit/page/Card';
import { failureOf } from '../../kit/resource/resource';
import { useStaff } from '../../session/staff';
import { branches } from '../resource';
import { changeHours } from './changeHours';
import type { Line } from './lines';

export function UpcomingDays({ lines }: { lines: Line[] }) {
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
