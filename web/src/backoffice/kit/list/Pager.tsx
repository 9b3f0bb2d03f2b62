import { ActionIcon, Group, Text } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import styles from './List.module.css';

interface PagerProps {
  label: string;
  onBack?: () => void;
  onForward?: () => void;
}

export function Pager({ label, onBack, onForward }: PagerProps) {
  const arrow = (name: string, icon: ReactNode, go?: () => void) => (
    <ActionIcon
      variant="default"
      size="lg"
      aria-label={name}
      disabled={!go}
      onClick={() => {
        go?.();
        window.scrollTo(0, 0);
      }}
    >
      {icon}
    </ActionIcon>
  );
  return (
    <Group className={styles.strip} justify="center">
      {arrow('Vorherige Seite', <IconChevronLeft size={18} />, onBack)}
      <Text c="dimmed">{label}</Text>
      {arrow('Nächste Seite', <IconChevronRight size={18} />, onForward)}
    </Group>
  );
}
