import { ActionIcon, Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { addMonths } from '../../shared/format/calendar';
import { formatMonth } from '../../shared/format/time';

interface StepperProps {
  label: string;
  /** The names of the two buttons. */
  back: string;
  forward: string;
  onStep: (direction: -1 | 1) => void;
}

/** Pages through weeks, months or years. */
export function Stepper({ label, back, forward, onStep }: StepperProps) {
  return (
    <Group gap={4} wrap="nowrap" justify="space-between">
      <ActionIcon variant="default" size={36} aria-label={back} onClick={() => onStep(-1)}>
        <IconChevronLeft size={18} />
      </ActionIcon>
      <Text fw={650} ta="center" px="xs" miw={`${label.length > 4 ? 15 : 7}ch`} aria-live="polite">
        {label}
      </Text>
      <ActionIcon variant="default" size={36} aria-label={forward} onClick={() => onStep(1)}>
        <IconChevronRight size={18} />
      </ActionIcon>
    </Group>
  );
}

export function MonthStepper(props: { month: string; onChange: (month: string) => void }) {
  return (
    <Stepper
      label={formatMonth(props.month)}
      back="Vorheriger Monat"
      forward="Nächster Monat"
      onStep={(direction) => props.onChange(addMonths(props.month, direction))}
    />
  );
}
