import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconBuildingStore, IconCopy, IconPrinter } from '@tabler/icons-react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { addDays } from '../../shared/format/time';
import { mondayOf, weekNumberOf } from '../../staff/worktime/calendar';
import { formatPeriod, formatShortDay } from '../../staff/worktime/format';
import { Stepper } from '../../staff/worktime/Stepper';
import { SelectField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { ask, notify } from '../kit/page/feedback';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff, type StaffBranch } from '../session/staff';
import { BranchFilter, namedOptions, Toolbar, useDepartments } from '../team/fields';
import { Loaded } from '../team/Loaded';
import { useScope } from '../team/scope';
import { NoTeam } from '../team/TeamPage';
import { Warnings } from '../team/Warnings';
import styles from './Plan.module.css';
import { PlanGrid } from './PlanGrid';
import { ShiftDialog, type ShiftDraft } from './ShiftDialog';
import {
  ShiftPlanCopyDocument,
  ShiftPlanDocument,
  type ShiftPlanRowFragment,
} from './shifts.generated';

export function PlanPage() {
  const { branches } = useStaff();
  // The oldest branch is most likely the main one.
  const [oldest] = branches.toSorted((a, b) => Number(a.id) - Number(b.id));
  const branch = useScope().branch ?? oldest;
  if (branch) return <BranchPlan key={branch.id} branch={branch} />;
  return (
    <Page title="Dienstplan">
      <Card>
        <Empty icon={IconBuildingStore} title="Noch keine Filiale">
          Schichten werden je Filiale geplant.
        </Empty>
      </Card>
    </Page>
  );
}

function BranchPlan({ branch }: { branch: StaffBranch }) {
  const scope = useScope();
  const week = mondayOf(scope.day);
  const departments = useDepartments(branch.id);
  const department = departments.find(({ id }) => id === scope.get('department'));
  const [dragging, setDragging] = useState('move');
  const [draft, setDraft] = useState<ShiftDraft>();
  const query = useQuery(ShiftPlanDocument, {
    variables: { branchId: branch.id, week },
    fetchPolicy: 'cache-and-network',
  });
  const rows = (query.data?.plan.rows ?? []).map((row) => ({
    ...row,
    shifts: row.shifts.filter(({ shift }) => !department || shift.department?.id === department.id),
  }));
  const heading = [branch.name, department?.name, formatPeriod(week, addDays(week, 6))];

  const actions = (
    <>
      <CopyLastWeek branchId={branch.id} departmentId={department?.id} week={week} />
      <Button variant="default" leftSection={<IconPrinter size={16} />} onClick={() => print()}>
        Drucken
      </Button>
    </>
  );
  return (
    <div className={styles.sheet}>
      <Page
        title="Dienstplan"
        subtitle={heading.filter(Boolean).join(' · ')}
        width="full"
        actions={<div className={styles.actions}>{actions}</div>}
      >
        <div className={styles.toolbar}>
          <Toolbar>
            <Stepper
              label={`Woche ${weekNumberOf(week)}`}
              back="Vorherige Woche"
              forward="Nächste Woche"
              onStep={(direction) => scope.set({ week: addDays(week, 7 * direction) })}
            />
            <Button variant="default" onClick={() => scope.set({ week: null })}>
              Heute
            </Button>
            <BranchFilter
              isRequired
              value={branch.id}
              onChange={(id) => scope.set({ branch: id, department: null })}
            />
            {departments.length > 0 && (
              <SelectField
                aria-label="Abteilung"
                options={namedOptions(departments, 'Alle Abteilungen')}
                field={{
                  value: department?.id ?? null,
                  set: (id) => scope.set({ department: id }),
                }}
              />
            )}
          </Toolbar>
          <SegmentedControl
            aria-label="Ziehen einer Schicht"
            bg="var(--office-ground-deep)"
            data={[
              { value: 'move', label: 'Ziehen verschiebt' },
              { value: 'copy', label: 'Ziehen kopiert' },
            ]}
            value={dragging}
            onChange={setDragging}
          />
        </div>
        <Loaded query={query} failure="Arbeitsplanung konnte nicht geladen werden.">
          {({ plan }) => (
            <Card isFlush>
              {rows.length === 0 ? (
                <NoTeam />
              ) : (
                <PlanGrid
                  days={plan.days}
                  rows={rows}
                  today={scope.today}
                  timeZone={branch.timeZone}
                  departmentIds={departments.map(({ id }) => id)}
                  isCopying={dragging === 'copy'}
                  onOpen={(opened) => setDraft({ departmentId: department?.id, ...opened })}
                />
              )}
            </Card>
          )}
        </Loaded>
        <PlanWarnings rows={rows} />
      </Page>
      {draft && (
        <ShiftDialog
          draft={draft}
          branch={branch}
          employees={rows.map(({ employee }) => employee)}
          onClose={() => setDraft(undefined)}
        />
      )}
    </div>
  );
}

function PlanWarnings({ rows }: { rows: ShiftPlanRowFragment[] }) {
  const warned = rows.flatMap(({ employee, shifts }) =>
    shifts.filter(({ warnings }) => warnings.length > 0).map((entry) => ({ ...entry, employee })),
  );
  return (
    <Stack className={styles.notes}>
      {warned.length > 0 && (
        <Card title="Hinweise">
          <Stack gap={6}>
            {warned.map(({ shift, warnings, employee }) => (
              <Warnings
                key={shift.id}
                warnings={warnings}
                about={`${employee.name}, ${formatShortDay(shift.day)}`}
              />
            ))}
          </Stack>
        </Card>
      )}
      <Text size="xs" c="dimmed">
        Ziehen Sie eine Schicht auf ein anderes Feld; mit gedrückter Alt- oder Strg-Taste wird sie
        kopiert. Ohne Maus öffnen Sie die Schicht und ändern dort Person und Tag.
      </Text>
    </Stack>
  );
}

interface CopyLastWeekProps {
  branchId: string;
  departmentId?: string;
  week: string;
}

function CopyLastWeek({ branchId, departmentId, week }: CopyLastWeekProps) {
  const client = useApolloClient();
  const from = addDays(week, -7);

  async function copy() {
    const isAgreed = await ask({
      title: `Woche ${weekNumberOf(from)} in Woche ${weekNumberOf(week)} kopieren?`,
      text: 'Vorhandene Schichten bleiben. Wer abwesend oder zur selben Zeit schon eingeteilt ist, wird übersprungen.',
      confirm: 'Kopieren',
    });
    if (!isAgreed) return;
    await attempt('Woche konnte nicht kopiert werden.', async () => {
      const input = { branchId, departmentId, from, to: week };
      const result = await mutate(client, ShiftPlanCopyDocument, { input });
      const { copied = 0, skipped = 0 } = result.week ?? {};
      await refetchScreen(client);
      const done = `${copied} ${copied === 1 ? 'Schicht' : 'Schichten'} kopiert`;
      notify(skipped > 0 ? `${done}, ${skipped} übersprungen` : done);
    });
  }

  return (
    <Button variant="default" leftSection={<IconCopy size={16} />} onClick={() => void copy()}>
      Vorwoche kopieren
    </Button>
  );
}
