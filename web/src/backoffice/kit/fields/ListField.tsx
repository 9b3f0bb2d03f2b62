import { arrayMove } from '@dnd-kit/sortable';
import { ActionIcon, Button, Group, Input, Paper, Stack } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { anchor, type Field } from '../form/field';
import { SortableList } from './SortableList';

interface ListFieldProps<Item> {
  field: Field<Item[]>;
  /** Names the list in the error summary. */
  label: string;
  addLabel: string;
  newItem: () => NoInfer<Item>;
  itemName: (item: Item, index: number) => string;
  children: (item: Field<Item>, index: number) => ReactNode;
}

/** A list within a form, whose items can be added, removed and put in order. */
export function ListField<Item>(props: ListFieldProps<Item>) {
  const { field, label, addLabel, newItem, itemName, children } = props;
  // The items have no ids of their own, yet a row must keep its focus and drafts when it moves.
  const [keys, setKeys] = useState<string[]>([]);
  if (keys.length !== field.value.length) {
    setKeys(field.value.map((_, index) => keys[index] ?? randomId()));
  }
  const isItemAtFault = field.value.some((_, index) => field.at(index).error);

  function remove(index: number) {
    setKeys(keys.toSpliced(index, 1));
    field.set(field.value.toSpliced(index, 1));
  }

  return (
    <Stack gap="xs" {...anchor(field, label)}>
      <SortableList
        items={field.value}
        itemKey={(_, index) => keys[index] ?? String(index)}
        itemName={itemName}
        onReorder={(items, { from, to }) => {
          setKeys(arrayMove(keys, from, to));
          field.set(items);
        }}
      >
        {(item, handle, index) => (
          <Paper withBorder p="xs" px={4} role="group" aria-label={itemName(item, index)}>
            <Group gap={4} align="start" wrap="nowrap">
              {handle}
              <Stack gap="sm" flex={1} miw={0}>
                {children(field.at(index), index)}
              </Stack>
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`${itemName(item, index)} entfernen`}
                onClick={() => remove(index)}
              >
                <IconTrash size={16} />
              </ActionIcon>
            </Group>
          </Paper>
        )}
      </SortableList>
      {field.error && !isItemAtFault && <Input.Error>{field.error}</Input.Error>}
      <Group>
        <Button
          variant="default"
          leftSection={<IconPlus size={16} />}
          onClick={() => field.set([...field.value, newItem()])}
        >
          {addLabel}
        </Button>
      </Group>
    </Stack>
  );
}
