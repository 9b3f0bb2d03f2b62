import { useQuery } from '@apollo/client/react';
import { Button, SegmentedControl, Stack, Text } from '@mantine/core';
import { IconBuildingStore, IconPrinter } from '@tabler/icons-react';
import { useState } from 'react';
import { mondayOf, weekNumberOf } from '../../shared/format/calendar';
import { namedOptionsOr } from '../../shared/format/options';
import { addDays } from '../../shared/format/time';
import { formatPeriod, formatShortDay } from '../../staff/worktime/format';
import { Stepper } from '../../staff/worktime/Stepper';
import { SelectField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { Loaded } from '../kit/page/Loaded';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import { useStaff, type StaffBranch } from '../session/staff';
import { useDepartments } from '../team/DepartmentField';
import { NoTeam } from '../team/NoTeam';
import { BranchFilter, Toolbar } from '../team/Toolbar';
import { useWorkScope } from '../team/useWorkScope';
import { Warnings } from '../team/Warnings';
import { CopyLastWeek } from './CopyLastWeek';
import styles from './Plan.module.css';
import { PlanGrid } from './PlanGrid';
import { ShiftDialog, type ShiftDraft } from './ShiftDialog';
import { ShiftPlanDocument, type ShiftPlanRowFragment } from './shifts.generated';

export function PlanPage() {
  const { branches } = useStaff();
  // The oldest branch is most likely the main one.
  const [oldest] = branches.toSorted((a, b) => Number(a.id) - Number(b.id));
  const branch = useWorkScope().branch ?? oldest;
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
  const scope = useWorkScope();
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
                options={namedOptionsOr('Alle Abteilungen', departments)}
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
