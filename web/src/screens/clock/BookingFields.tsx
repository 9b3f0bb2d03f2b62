import { NativeSelect } from '@mantine/core';
import type { TimeClockStartInput } from '../../shared/api/schema.generated';
import { namedOptions } from '../../shared/format/options';
import type { TabProps } from './parts';

interface BookingFieldsProps {
  clock: TabProps['clock'];
  value: TimeClockStartInput;
  onChange: (value: TimeClockStartInput) => void;
}

/** Where and on what somebody is going to work. Only real choices are offered. */
export function BookingFields({ clock, value, onChange }: BookingFieldsProps) {
  const tasks = clock.tasks.filter(
    ({ status, project }) =>
      status !== 'DONE' && (!value.projectId || project?.id === value.projectId),
  );
  return (
    <>
      {clock.branches.length > 1 && (
        <NativeSelect
          size="md"
          label="Filiale"
          data={namedOptions(clock.branches)}
          value={value.branchId ?? clock.branches[0]?.id}
          onChange={({ target }) => onChange({ ...value, branchId: target.value })}
        />
      )}
      {clock.projects.length > 0 && (
        <NativeSelect
          size="md"
          label="Projekt"
          data={[{ value: '', label: 'Kein Projekt' }, ...namedOptions(clock.projects)]}
          value={value.projectId ?? ''}
          onChange={({ target }) =>
            onChange({ ...value, projectId: target.value || null, taskId: null })
          }
        />
      )}
      {tasks.length > 0 && (
        <NativeSelect
          size="md"
          label="Aufgabe"
          data={[{ value: '', label: 'Keine Aufgabe' }, ...namedOptions(tasks)]}
          value={value.taskId ?? ''}
          onChange={({ target }) => onChange({ ...value, taskId: target.value || null })}
        />
      )}
    </>
  );
}
