import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { refetchQuietly } from '../../shared/api/refetch';
import { namedOptionsOr } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { Loaded } from '../kit/page/Loaded';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import { DeleteDialog } from '../kit/resource/DeleteDialog';
import { useStaff } from '../session/staff';
import { BranchFilter, Toolbar } from '../team/Toolbar';
import { useEmployees } from '../team/useEmployees';
import { useWorkScope } from '../team/useWorkScope';
import { tasks } from './resource';
import { TaskBoard } from './TaskBoard';
import { TaskDialog } from './TaskDialog';
import { TaskBoardDocument, type TaskFragment } from './tasks.generated';

export function TasksPage() {
  const { today, get, set, key } = useWorkScope();
  const canWrite = useStaff().can(tasks.writers);
  const employees = useEmployees();
  const [edited, setEdited] = useState<{ task?: TaskFragment }>();
  const [deleted, setDeleted] = useState<TaskFragment>();
  const filter = { branchId: get('branch'), projectId: get('project'), assigneeId: get('user') };
  const query = useQuery(TaskBoardDocument, {
    variables: {
      open: { ...filter, status: 'OPEN' },
      inProgress: { ...filter, status: 'IN_PROGRESS' },
      done: { ...filter, status: 'DONE' },
    },
    fetchPolicy: 'cache-and-network',
  });
  const projects = (query.data ?? query.previousData)?.projects.edges.map(({ node }) => node) ?? [];
  const create = canWrite && <Button onClick={() => setEdited({})}>Aufgabe anlegen</Button>;

  return (
    <Page title={tasks.plural} width="wide" actions={create}>
      {canWrite && (
        <Toolbar>
          <BranchFilter
            value={filter.branchId ?? undefined}
            onChange={(branch) => set({ branch })}
          />
          <SelectField
            aria-label="Projekt"
            options={namedOptionsOr('Alle Projekte', projects)}
            field={{ value: filter.projectId, set: (project) => set({ project }) }}
          />
          <SelectField
            aria-label="Zuständig"
            options={namedOptionsOr('Alle Personen', employees)}
            field={{ value: filter.assigneeId, set: (user) => set({ user }) }}
          />
        </Toolbar>
      )}
      <Loaded query={query} failure="Aufgaben konnten nicht geladen werden.">
        {({ open, inProgress, done }) =>
          key || open.totalCount + inProgress.totalCount + done.totalCount > 0 ? (
            <TaskBoard
              columns={{ OPEN: open, IN_PROGRESS: inProgress, DONE: done }}
              today={today}
              onEdit={canWrite ? (task) => setEdited({ task }) : undefined}
              onDelete={canWrite ? setDeleted : undefined}
            />
          ) : (
            <Card>
              <Empty icon={tasks.icon} title="Noch keine Aufgabe" action={create}>
                Wer für eine Aufgabe zuständig ist, sieht sie hier und auf der Stempeluhr.
              </Empty>
            </Card>
          )
        }
      </Loaded>
      {edited && (
        <TaskDialog
          task={edited.task}
          defaults={filter}
          projects={projects}
          onClose={() => setEdited(undefined)}
        />
      )}
      {deleted && (
        <DeleteDialog
          resource={tasks}
          record={deleted}
          name={deleted.name}
          onDeleted={() => void refetchQuietly(query)}
          onClose={() => setDeleted(undefined)}
        />
      )}
    </Page>
  );
}
