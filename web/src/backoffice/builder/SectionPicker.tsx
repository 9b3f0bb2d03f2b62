import { Modal, Text, UnstyledButton } from '@mantine/core';
import { definitionsFor } from '../../sections/schema/definitions';
import type { Place, SectionDefinition } from '../../sections/schema/fields';
import { SectionSketch } from '../../sections/schema/SectionSketch';
import styles from './Sections.module.css';

interface SectionPickerProps {
  place: Place;
  onPick: (definition: SectionDefinition) => void;
  onClose: () => void;
}

export function SectionPicker({ place, onPick, onClose }: SectionPickerProps) {
  return (
    <Modal opened title="Abschnitt hinzufügen" size={1000} onClose={onClose}>
      <div className={styles.choices}>
        {definitionsFor(place).map((definition) => (
          <UnstyledButton
            key={definition.type}
            className={styles.choice}
            aria-label={definition.label}
            aria-description={definition.description}
            onClick={() => onPick(definition)}
          >
            <SectionSketch sketch={definition.sketch} className={styles.sketch} />
            <Text component="span" fw={600}>
              {definition.label}
            </Text>
            <Text component="span" size="xs" c="dimmed">
              {definition.description}
            </Text>
          </UnstyledButton>
        ))}
      </div>
    </Modal>
  );
}
