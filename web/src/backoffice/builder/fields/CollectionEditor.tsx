import { Button, Group, Input, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { NestedField } from '../../../sections/schema/fields';
import type { StoredValue } from '../../../sections/schema/stored';
import { FoldingRow } from '../../kit/fields/FoldingRow';
import { SortableList } from '../../kit/fields/SortableList';
import { anchor, type Field } from '../../kit/form/field';
import { CopyAndRemove } from '../CopyAndRemove';
import { asGroup, asList, summaryOf, toEntry } from '../sections';
import { entryOf } from './bindings';

interface CollectionEditorProps {
  definition: NestedField;
  field: Field<StoredValue>;
  children: (entry: Field<StoredValue>) => ReactNode;
}

const keyOf = (entry: StoredValue) => asGroup(entry)._key as string;

/** A list of like entries, each folded to one line until it is needed. */
export function CollectionEditor({ definition, field, children }: CollectionEditorProps) {
  const { label, description, required, fields, itemLabel = 'Eintrag', max } = definition;
  const entries = asList(field.value);
  const [addedKey, setAddedKey] = useState<string>();
  const isFull = max !== undefined && entries.length >= max;
  const isEntryAtFault = entries.some((_, index) => entryOf(field, index).error);
  const nameOf = (_: StoredValue, index: number) => `${itemLabel} ${index + 1}`;

  function insert(index: number, original?: StoredValue) {
    const entry = toEntry(fields, original);
    setAddedKey(keyOf(entry));
    field.set(entries.toSpliced(index, 0, entry));
  }

  return (
    <div role="group" aria-label={label} {...anchor(field, label)}>
      <Input.Wrapper
        labelElement="div"
        error={!isEntryAtFault && field.error}
        {...{ label, description, required }}
      >
        <Stack gap="xs" mb={6}>
          <SortableList
            items={entries}
            itemKey={keyOf}
            itemName={nameOf}
            onReorder={(next) => field.set(next)}
          >
            {(entry, handle, index) => (
              <FoldingRow
                handle={handle}
                title={nameOf(entry, index)}
                summary={summaryOf(definition, entry)}
                startsOpen={keyOf(entry) === addedKey}
                isAtFault={Boolean(entryOf(field, index).error)}
                actions={
                  <CopyAndRemove
                    name={nameOf(entry, index)}
                    onCopy={isFull ? undefined : () => insert(index + 1, entry)}
                    onRemove={() => field.set(entries.toSpliced(index, 1))}
                  />
                }
              >
                {children(entryOf(field, index))}
              </FoldingRow>
            )}
          </SortableList>
          <Group gap="xs">
            <Button
              variant="default"
              leftSection={<IconPlus size={16} />}
              disabled={isFull}
              onClick={() => insert(entries.length)}
            >
              {itemLabel} hinzufügen
            </Button>
            {isFull && <Text c="dimmed">Höchstens {max}</Text>}
          </Group>
        </Stack>
      </Input.Wrapper>
    </div>
  );
}
