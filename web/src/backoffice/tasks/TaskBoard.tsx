import { useApolloClient } from '@apollo/client/react';
import { useDraggable, useDroppable } from '@dnd-kit/core';
import { ActionIcon, Group, Menu, Text, Title, UnstyledButton } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import type { TaskStatus } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { Badge } from '../../shared/ui/Badge';
import { DueBadge } from '../../staff/worktime/Badges';
import { formatHours } from '../../staff/worktime/format';
import { taskStatusLabels } from '../../staff/worktime/labels';
import { failureOf } from '../kit/resource/resource';
import { Dragging } from '../team/Dragging';
import { tasks } from './resource';
import styles from './TaskBoard.module.css';
import { TaskMoveDocument, type TaskColumnFragment, type TaskFragment } from './tasks.generated';

const statuses = optionsOf(taskStatusLabels);

interface CardActions {
  today: string;
  onEdit?: (task: TaskFragment) => void;
  onDelete?: (task: TaskFragment) => void;
}

interface TaskBoardProps extends CardActions {
  columns: Record<TaskStatus, TaskColumnFragment>;
}

const byDueDate = (a: TaskFragment, b: TaskFragment) =>
  (a.dueOn ?? '9999').localeCompare(b.dueOn ?? '9999');

export function TaskBoard({ columns, ...actions }: TaskBoardProps) {
  const client = useApolloClient();
  // A task that was moved is still in the list that it was loaded with, so its own status counts.
  const all = Object.values(columns).flatMap(({ edges }) => edges.map(({ node }) => node));

  function move({ id, status: from }: TaskFragment, status: TaskStatus) {
    if (status === from) return;
    void attempt(failureOf(tasks, 'update'), async () => {
      const { data } = await client.mutate({
        mutation: TaskMoveDocument,
        variables: { id, status },
        optimisticResponse: {
          result: {
            __typename: 'TaskPayload',
            task: { __typename: 'Task', id, status },
            errors: [],
          },
        },
      });
      unwrap(data?.result);
    });
  }

  return (
    <Dragging<TaskFragment, { status: TaskStatus }>
      preview={(task) => <TaskFace task={task} today={actions.today} name={task.name} />}
      onDrop={(task, { status }) => move(task, status)}
    >
      <div className={styles.board}>
        {statuses.map(({ value: status }) => {
          const shown = all.filter((task) => task.status === status);
          const { totalCount, edges } = columns[status];
          return (
            <BoardColumn
              key={status}
              status={status}
              count={shown.length}
              more={totalCount - edges.length}
            >
              {(status === 'DONE' ? shown : shown.sort(byDueDate)).map((task) => (
                <TaskCard key={task.id} task={task} onMove={(to) => move(task, to)} {...actions} />
              ))}
            </BoardColumn>
          );
        })}
      </div>
    </Dragging>
  );
}

interface BoardColumnProps {
  status: TaskStatus;
  count: number;
  /** How many were not loaded. */
  more: number;
  children: ReactNode;
}

function BoardColumn({ status, count, more, children }: BoardColumnProps) {
  const { setNodeRef, isOver } = useDroppable({ id: status, data: { status } });
  const label = taskStatusLabels[status];
  return (
    <section
      ref={setNodeRef}
      className={styles.column}
      aria-label={label}
      data-over={isOver || undefined}
    >
      <Group gap="xs" px={4}>
        <Title order={2}>{label}</Title>
        <Text c="dimmed">{count + more}</Text>
      </Group>
      {count > 0 && <ul>{children}</ul>}
      {more > 0 && <Text c="dimmed">und {more} weitere</Text>}
    </section>
  );
}

function TaskCard(props: CardActions & { task: TaskFragment; onMove: (to: TaskStatus) => void }) {
  const { task, today, onEdit, onDelete, onMove } = props;
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: task.id, data: task });
  const name = onEdit ? (
    <UnstyledButton fz="inherit" onClick={() => onEdit(task)}>
      {task.name}
    </UnstyledButton>
  ) : (
    task.name
  );
  return (
    <li data-dragging={isDragging || undefined}>
      <div ref={setNodeRef} {...listeners}>
        <TaskFace task={task} today={today} name={name} />
      </div>
      <Menu>
        <Menu.Target>
          <ActionIcon
            className={styles.menu}
            variant="subtle"
            color="gray"
            aria-label={`Aktionen: ${task.name}`}
          >
            <IconDots size={18} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {statuses
            .filter(({ value }) => value !== task.status)
            .map(({ value, label }) => (
              <Menu.Item key={value} onClick={() => onMove(value)}>
                Nach „{label}“
              </Menu.Item>
            ))}
          {onEdit && <Menu.Item onClick={() => onEdit(task)}>Bearbeiten</Menu.Item>}
          {onDelete && (
            <Menu.Item color="red" onClick={() => onDelete(task)}>
              Löschen
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>
    </li>
  );
}

function TaskFace({ task, today, name }: { task: TaskFragment; today: string; name: ReactNode }) {
  const { project, assignee, description, dueOn, status, bookedSeconds } = task;
  return (
    <div className={styles.card}>
      <strong>{name}</strong>
      {description && <Text style={{ whiteSpace: 'pre-line' }}>{description}</Text>}
      <Text size="xs" c="dimmed">
        {[assignee?.name ?? 'Niemand zuständig', project?.name].filter(Boolean).join(' · ')}
      </Text>
      <Group gap={6}>
        {dueOn && status !== 'DONE' && <DueBadge dueOn={dueOn} today={today} />}
        {bookedSeconds > 0 && <Badge tone="info">{formatHours(bookedSeconds)} Std. gebucht</Badge>}
      </Group>
    </div>
  );
}
