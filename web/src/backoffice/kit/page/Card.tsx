import { Group, Text, Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import styles from './Card.module.css';

interface CardProps {
  title?: string;
  description?: ReactNode;
  action?: ReactNode;
  /** Lets a table reach the edges. */
  isFlush?: boolean;
  children?: ReactNode;
}

export function Card({ title, description, action, isFlush, children }: CardProps) {
  const id = useId();
  return (
    <section
      className={styles.card}
      data-flush={isFlush || undefined}
      aria-labelledby={title && id}
    >
      {title && (
        <div className={styles.head}>
          <Group justify="space-between" gap="xs">
            <Title order={2} id={id}>
              {title}
            </Title>
            {action}
          </Group>
          {description && <Text c="dimmed">{description}</Text>}
        </div>
      )}
      {children}
    </section>
  );
}

/** Fields side by side, wrapping where they would get narrower than `minWidth`. */
export function FieldRow({ minWidth = 180, children }: { minWidth?: number; children: ReactNode }) {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${minWidth}px, 100%), 1fr))`;
  return (
    <div className={styles.row} style={{ gridTemplateColumns }}>
      {children}
    </div>
  );
}
