import { useQuery } from '@apollo/client/react';
import { Box, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { monthOf } from '../../shared/format/calendar';
import { counted, formatDecimal } from '../../shared/format/number';
import { formatMonth } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { HoursFigures } from '../../staff/worktime/Figures';
import { formatDifference, formatHours } from '../../staff/worktime/format';
import { MonthStepper } from '../../staff/worktime/Stepper';
import { DataTable } from '../kit/list/DataTable';
import type { Column } from '../kit/list/types';
import { Card } from '../kit/page/Card';
import { Loaded } from '../kit/page/Loaded';
import { Page } from '../kit/page/Page';
import { NoTeam } from '../team/NoTeam';
import { BranchFilter, Toolbar } from '../team/Toolbar';
import { useWorkScope } from '../team/useWorkScope';
import { ClockedIn } from './ClockedIn';
import { ExportMenu } from './ExportMenu';
import { Locks } from './Locks';
import { TimeSheetDocument, type TimeSheetQuery } from './timeSheets.generated';

type Row = TimeSheetQuery['sheet']['rows'][number] & { id: string };

const hours = (seconds?: number | null) => (seconds ? formatHours(seconds) : '–');
const days = (count: string) => (formatDecimal(count) === '0' ? '–' : formatDecimal(count));

function figure(header: string, cell: (row: Row) => ReactNode): Column<Row, never> {
  return { header, cell, align: 'right', isMinor: true };
}

/** Shifts that are still to come are not missing hours. */
const againstPlan = (row: Row, today: string) =>
  row.days
    .filter(({ date }) => date < today)
    .reduce((sum, { total }) => sum + total.workedSeconds - total.plannedSeconds, 0);

const columnsOn = (today: string, month: string): Column<Row, never>[] => [
  { header: 'Person', cell: (row) => row.employee.name },
  {
    header: 'Hinweise',
    cell: ({ warningCount: count }) =>
      count > 0 && <Badge tone="warning">{counted(count, ['Hinweis', 'Hinweise'])}</Badge>,
  },
  figure('Soll', (row) => hours(row.targetSeconds)),
  figure('Geplant', (row) => hours(row.total.plannedSeconds)),
  {
    header: 'Gearbeitet',
    align: 'right',
    cell: ({ total }) => (
      <Text inherit fw={650}>
        {formatHours(total.workedSeconds)}
      </Text>
    ),
  },
  figure(month < monthOf(today) ? 'Zum Plan' : 'Zum Plan bis gestern', (row) =>
    formatDifference(againstPlan(row, today)),
  ),
  figure('Nacht', (row) => hours(row.total.nightSeconds)),
  figure('Sonntag', (row) => hours(row.total.sundaySeconds)),
  figure('Feiertag', (row) => hours(row.total.holidaySeconds)),
  figure('Urlaubstage', (row) => days(row.vacationDays)),
  figure('Krankentage', (row) => days(row.sickDays)),
];

export function TimeSheetPage() {
  const { branch, month, today, set, key } = useWorkScope();
  const query = useQuery(TimeSheetDocument, {
    variables: { month, branchId: branch?.id },
    fetchPolicy: 'cache-and-network',
  });
  return (
    <Page
      title="Arbeitszeiten"
      width="wide"
      actions={<ExportMenu month={month} branchId={branch?.id} />}
    >
      <Toolbar>
        <MonthStepper month={month} onChange={(next) => set({ month: next })} />
        <BranchFilter value={branch?.id} onChange={(id) => set({ branch: id })} />
      </Toolbar>
      <ClockedIn branchId={branch?.id} />
      <Loaded query={query} failure="Aktivitäten konnten nicht geladen werden.">
        {({ sheet }) => (
          <>
            <Card isFlush title={`Stunden im ${formatMonth(month)}`}>
              {sheet.rows.length === 0 ? (
                <NoTeam />
              ) : (
                <>
                  <Box px="md" pb="md">
                    <HoursFigures total={sheet.total} />
                  </Box>
                  <DataTable
                    label="Stunden je Person"
                    rows={sheet.rows.map((row) => ({ ...row, id: row.employee.id }))}
                    columns={columnsOn(today, month)}
                    rowName={(row) => row.employee.name}
                    rowLink={(row) => `/time-sheets/${row.id}${key}`}
                  />
                </>
              )}
            </Card>
            <Locks
              month={month}
              branch={branch}
              locks={sheet.locks}
              hasWarnings={sheet.rows.some((row) => row.warningCount > 0)}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
