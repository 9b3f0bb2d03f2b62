import { Group, Stack, Text, Title } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import { definitionOf } from '../../sections/schema/definitions';
import type { Field } from '../kit/form/field';
import { IconAction } from '../kit/page/IconAction';
import { FieldEditor, GroupEditor } from './fields/FieldEditor';
import { labelOf, type Section } from './sections';
import styles from './Sections.module.css';

/** The row that opened the form is gone, so the keyboard goes on from its heading. */
const focus = (heading: HTMLElement | null) => heading?.focus();

export function SectionForm({ section, onBack }: { section: Field<Section>; onBack: () => void }) {
  const definition = definitionOf(section.value.type);
  const value = section.at('value');
  return (
    <Stack gap="sm">
      <Group gap={4} wrap="nowrap" align="start" ml={-6}>
        <IconAction label="Alle Abschnitte" icon={IconChevronLeft} onClick={onBack} />
        <div>
          <Title order={2} ref={focus} tabIndex={-1} className={styles.heading}>
            {labelOf(section.value)}
          </Title>
          <Text size="xs" c="dimmed">
            {definition?.description ?? 'Diesen Abschnitt gibt es nicht mehr.'}
          </Text>
        </div>
      </Group>
      {definition?.value.type === 'group' ? (
        <GroupEditor definition={definition.value} field={value} />
      ) : (
        definition && <FieldEditor definition={definition.value} field={value} />
      )}
    </Stack>
  );
}
