import { useQuery } from '@apollo/client/react';
import { Button, Group, Input, Stack } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { namedOptionsOr } from '../../shared/format/options';
import { SelectField } from '../kit/fields/ChoiceFields';
import { TimeField } from '../kit/fields/TimeField';
import { anchor, type Binding, type Field } from '../kit/form/field';
import { IconAction } from '../kit/page/IconAction';
import type { TypedTimes } from './activityTimes';
import { BookingOptionsDocument, type ActivityFragment } from './timeSheets.generated';

export function BreaksField({ field }: { field: Field<TypedTimes['breaks']> }) {
  return (
    <Input.Wrapper label="Pausen" labelElement="div" {...anchor(field, 'Pausen')}>
      <Stack gap="xs" align="start">
        {field.value.map((_, index) => {
          const name = `Pause ${index + 1}`;
          return (
            <Group key={index} gap="xs" wrap="nowrap">
              <TimeField field={field.at(index).at('from')} aria-label={`${name}: Beginn`} w={96} />
              –
              <TimeField field={field.at(index).at('to')} aria-label={`${name}: Ende`} w={96} />
              <IconAction
                label={`${name} entfernen`}
                icon={IconTrash}
                onClick={() => field.set(field.value.toSpliced(index, 1))}
              />
            </Group>
          );
        })}
        {field.error && <Input.Error>{field.error}</Input.Error>}
        <Button
          variant="default"
          size="xs"
          leftSection={<IconPlus size={14} />}
          onClick={() => field.set([...field.value, { from: '', to: '' }])}
        >
          Pause hinzufügen
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}

interface BookingFieldsProps {
  userId: string;
  project: Binding<string | null>;
  task: Binding<string | null>;
  /** What it is booked on stays on offer, even once that is closed. */
  activity?: ActivityFragment;
}

/** The open projects and the employee's tasks. A task brings its project along. */
export function BookingFields({ userId, project, task, activity }: BookingFieldsProps) {
  const query = useQuery(BookingOptionsDocument, {
    variables: { userId },
    fetchPolicy: 'cache-and-network',
  });
  useErrorEntry(query, 'Projekte konnten nicht geladen werden.');
  const projects = query.data?.projects.edges.map(({ node }) => node) ?? [];
  const tasks = query.data?.tasks.edges.map(({ node }) => node) ?? [];

  function chooseProject(id: string | null) {
    project.set(id);
    task.set(null);
  }
  function chooseTask(id: string | null) {
    task.set(id);
    project.set(tasks.find((candidate) => candidate.id === id)?.projectId ?? project.value);
  }

  return (
    <>
      {(projects.length > 0 || activity?.project) && (
        <SelectField
          field={{ ...project, set: chooseProject }}
          label="Projekt"
          options={namedOptionsOr('Keines', [activity?.project, ...projects])}
        />
      )}
      {(tasks.length > 0 || activity?.task) && (
        <SelectField
          field={{ ...task, set: chooseTask }}
          label="Aufgabe"
          options={namedOptionsOr('Keine', [activity?.task, ...tasks])}
        />
      )}
    </>
  );
}
