import { useApolloClient } from '@apollo/client/react';
import { mutate } from '../../shared/api/mutate';
import { namedOptionsOr, optionsOf } from '../../shared/format/options';
import { taskStatusLabels } from '../../staff/worktime/labels';
import { SelectField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { changedFields } from '../kit/form/values';
import { FieldRow } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { failureOf, refetchScreen } from '../kit/resource/resource';
import { OwningBranchField, useOwningBranchId } from '../team/OwningBranchField';
import { useEmployees } from '../team/useEmployees';
import { tasks } from './resource';
import {
  TaskCreateDocument,
  TaskUpdateDocument,
  type TaskBoardQuery,
  type TaskFragment,
} from './tasks.generated';

interface TaskDialogProps {
  task?: TaskFragment;
  /** What a new task starts with. */
  defaults: Record<'branchId' | 'projectId' | 'assigneeId', string | null>;
  projects: TaskBoardQuery['projects']['edges'][number]['node'][];
  onClose: () => void;
}

export function TaskDialog({ task, defaults, projects, onClose }: TaskDialogProps) {
  const client = useApolloClient();
  const branchOf = (projectId: string | null) =>
    projects.find(({ id }) => id === projectId)?.branchId;
  const owningBranchId = useOwningBranchId();
  const links = task
    ? {
        branchId: task.branchId ?? null,
        projectId: task.project?.id ?? null,
        assigneeId: task.assignee?.id ?? null,
      }
    : {
        ...defaults,
        branchId: branchOf(defaults.projectId) ?? defaults.branchId ?? owningBranchId,
      };
  const form = useForm({
    ...links,
    name: task?.name ?? '',
    description: task?.description ?? '',
    status: task?.status ?? 'OPEN',
    dueOn: task?.dueOn ?? null,
  });
  const employees = useEmployees(form.value.branchId);

  async function save() {
    if (task) {
      const input = changedFields(form.saved, form.value);
      await mutate(client, TaskUpdateDocument, { id: task.id, input });
    } else {
      await mutate(client, TaskCreateDocument, { input: form.value });
    }
    await refetchScreen(client);
    notify(task ? 'Aufgabe gespeichert' : 'Aufgabe erstellt');
  }

  function chooseProject(id: string | null) {
    form.at('projectId').set(id);
    form.at('branchId').set(branchOf(id) ?? form.value.branchId);
  }

  const open = projects.filter(({ isEnabled }) => isEnabled);
  return (
    <FormDialog
      form={form}
      size="lg"
      title={task ? 'Aufgabe bearbeiten' : 'Aufgabe anlegen'}
      failure={failureOf(tasks, task ? 'update' : 'create')}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField field={form.at('name')} label="Name" required data-autofocus />
      <TextAreaField field={form.at('description')} label="Beschreibung" />
      <FieldRow minWidth={220}>
        <SelectField
          field={{ ...form.at('projectId'), set: chooseProject }}
          label="Projekt"
          options={namedOptionsOr('Keines', [task?.project, ...open])}
        />
        <OwningBranchField field={form.at('branchId')} />
      </FieldRow>
      <FieldRow minWidth={160}>
        <SelectField
          field={form.at('assigneeId')}
          label="Zuständig"
          options={namedOptionsOr('Niemand', [task?.assignee, ...employees])}
        />
        <DateField field={form.at('dueOn')} label="Fällig am" />
        <SelectField
          field={form.at('status')}
          label="Stand"
          options={optionsOf(taskStatusLabels)}
        />
      </FieldRow>
    </FormDialog>
  );
}
