import { useApolloClient } from '@apollo/client/react';
import { Button, List, Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useState } from 'react';
import { errorMessage } from '../../../shared/api/errors';
import { mutate } from '../../../shared/api/mutate';
import { ask, notify } from '../page/feedback';
import { countOf, refetchScreen, type Resource } from '../resource/resource';
import { Usages } from '../resource/Usages';
import type { BulkAction } from './types';

export function deleteAction(resource: Resource): BulkAction<{ __typename: string; id: string }>[] {
  const { remove: mutation, removeHint = '' } = resource;
  if (!mutation) return [];
  return [
    {
      label: 'Löschen',
      done: 'gelöscht',
      confirm: (rows) => (
        <Stack>
          <Usages records={rows} isWarning />
          <Text>{removeHint} Das Löschen lässt sich nicht rückgängig machen.</Text>
        </Stack>
      ),
      run: ({ id }, client) => mutate(client, mutation, { id }),
    },
  ];
}

interface BulkActionsProps<Row> {
  resource: Resource;
  rows: Row[];
  rowName: (row: Row) => string;
  actions: BulkAction<Row>[];
  /** Gets the rows that failed, which stay selected. */
  onDone: (failed: Row[]) => void;
}

/** Runs an action on each row in turn; one that is refused does not stop the others. */
export function BulkActions<Row extends { id: string }>(props: BulkActionsProps<Row>) {
  const { resource, rows, rowName, actions, onDone } = props;
  const client = useApolloClient();
  const [running, setRunning] = useState<string>();

  async function runAll({ label, run, done, confirm }: BulkAction<Row>) {
    const title = `${countOf(resource, rows.length)}: ${label}?`;
    const text = typeof confirm === 'function' ? confirm(rows) : confirm;
    if (text && !(await ask({ title, text, confirm: label, isDestructive: true }))) return;

    setRunning(label);
    const failures: { row: Row; message: string }[] = [];
    for (const row of rows) {
      await run(row, client).catch((error) => failures.push({ row, message: errorMessage(error) }));
    }
    await refetchScreen(client);
    setRunning(undefined);
    onDone(failures.map(({ row }) => row));

    if (failures.length === 0) return notify(`${countOf(resource, rows.length)} ${done}`);
    modals.open({
      title: `${rows.length - failures.length} von ${rows.length} ${done}`,
      children: (
        <>
          <Text mb="xs">Bei diesen Einträgen hat es nicht geklappt:</Text>
          <List size="sm" spacing="xs">
            {failures.map(({ row, message }) => (
              <List.Item key={row.id}>
                <strong>{rowName(row)}:</strong> {message}
              </List.Item>
            ))}
          </List>
        </>
      ),
    });
  }

  return actions.map((action) => (
    <Button
      key={action.label}
      variant="default"
      size="xs"
      loading={running === action.label}
      disabled={running !== undefined}
      onClick={() => void runAll(action)}
    >
      {action.label}
    </Button>
  ));
}
