import { useApolloClient } from '@apollo/client/react';
import { SegmentedControl, Text } from '@mantine/core';
import type { TaskStatus } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { Notice } from '../../shared/ui/Notice';
import { DueBadge } from '../../staff/worktime/Badges';
import { taskStatusLabels } from '../../staff/worktime/labels';
import { ClockTaskMoveDocument } from './clock.generated';
import { Entries, Entry, Panel, type TabProps } from './parts';
import { useAction } from './useAction';

const statuses = optionsOf(taskStatusLabels);

export function TasksTab({ access, clock, reload }: TabProps) {
  const client = useApolloClient();
  const { run, error } = useAction(reload);
  const move = (id: string, status: TaskStatus) =>
    run(id, 'Aufgabe konnte nicht aktualisiert werden.', () =>
      client.mutate({ mutation: ClockTaskMoveDocument, variables: { ...access, id, status } }),
    );

  return (
    <Panel>
      {error && <Notice tone="error">{error}</Notice>}
      <Entries empty="Für Sie ist gerade nichts zu tun.">
        {clock.tasks.map(({ id, name, description, status, dueOn, project }) => (
          <Entry
            key={id}
            title={name}
            aside={dueOn && status !== 'DONE' && <DueBadge dueOn={dueOn} today={clock.today} />}
            details={[project?.name]}
          >
            {description && <Text style={{ whiteSpace: 'pre-line' }}>{description}</Text>}
            <SegmentedControl
              fullWidth
              mt="xs"
              size="md"
              aria-label={`Stand: ${name}`}
              data={statuses}
              value={status}
              onChange={(next) => void move(id, next as TaskStatus)}
            />
          </Entry>
        ))}
      </Entries>
    </Panel>
  );
}
