import { Button, Input, Stack, UnstyledButton } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconLayoutRows, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { definitionOf } from '../../sections/schema/definitions';
import type { Place } from '../../sections/schema/fields';
import { SectionSketch } from '../../sections/schema/SectionSketch';
import rows from '../kit/fields/FoldingRow.module.css';
import { SortableList } from '../kit/fields/SortableList';
import type { Field } from '../kit/form/field';
import { Empty } from '../kit/page/PageStates';
import { CopyAndRemove } from './CopyAndRemove';
import { SectionPicker } from './SectionPicker';
import { labelOf, MAX_SECTIONS, newSection, type Section } from './sections';
import styles from './Sections.module.css';
import { SectionSummary } from './SectionSummary';

interface SectionOutlineProps {
  body: Field<Section[]>;
  place: Place;
  /** The section that was open last, whose row takes the focus. */
  closedKey?: string;
  onOpen: (key: string) => void;
}

/** The sections in order, to add, move, copy, remove and open. */
export function SectionOutline({ body, place, closedKey, onOpen }: SectionOutlineProps) {
  const sections = body.value;
  const [isPicking, setPicking] = useState(false);
  const isFull = sections.length >= (place === 'default' ? 1 : MAX_SECTIONS);

  function copy(section: Section, index: number) {
    body.set(sections.toSpliced(index + 1, 0, { ...section, key: randomId() }));
  }

  return (
    <Stack gap="xs">
      {sections.length === 0 && (
        <Empty icon={IconLayoutRows} title="Noch kein Abschnitt">
          Setzen Sie Texte, Bilder und Produkte aus fertigen Abschnitten zusammen.
        </Empty>
      )}
      <SortableList
        items={sections}
        itemKey={({ key }) => key}
        itemName={labelOf}
        onReorder={(next) => body.set(next)}
      >
        {(section, handle, index) => {
          const definition = definitionOf(section.type);
          const isAllowed = definition?.allowedIn.includes(place);
          const problem = isAllowed ? body.at(index).error : 'Hier nicht möglich';
          return (
            <div className={`${rows.row} ${rows.head}`}>
              {handle}
              <UnstyledButton
                className={rows.opener}
                autoFocus={section.key === closedKey}
                onClick={() => onOpen(section.key)}
              >
                <SectionSketch sketch={definition?.sketch ?? []} className={styles.thumbnail} />
                <span className={rows.words}>
                  <strong>{labelOf(section)}</strong>{' '}
                  {problem ? (
                    <Input.Error component="span" c="red.8">
                      {problem}
                    </Input.Error>
                  ) : (
                    <span>
                      <SectionSummary section={section} />
                    </span>
                  )}
                </span>
              </UnstyledButton>
              <CopyAndRemove
                name={labelOf(section)}
                onCopy={isFull ? undefined : () => copy(section, index)}
                onRemove={() => body.set(sections.toSpliced(index, 1))}
              />
            </div>
          );
        }}
      </SortableList>
      <Button
        variant={sections.length === 0 ? 'filled' : 'default'}
        leftSection={<IconPlus size={16} />}
        disabled={isFull}
        onClick={() => setPicking(true)}
      >
        Abschnitt hinzufügen
      </Button>
      {isPicking && (
        <SectionPicker
          place={place}
          onClose={() => setPicking(false)}
          onPick={(definition) => {
            const section = newSection(definition);
            body.set([...sections, section]);
            setPicking(false);
            onOpen(section.key);
          }}
        />
      )}
    </Stack>
  );
}
