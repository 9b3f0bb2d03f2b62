import { Button, Skeleton, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { refetchQuietly, type Refetchable } from '../../shared/api/refetch';
import { Notice } from '../../shared/ui/Notice';
import type { Access } from './access';
import type { ClockQuery } from './clock.generated';
import styles from './Clock.module.css';

export interface TabProps {
  access: Access;
  clock: ClockQuery['clock'];
  /** Loads `clock` anew, and never fails. */
  reload: () => Promise<void>;
}

export function Panel({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <section className={styles.panel}>
      {title && <Title order={2}>{title}</Title>}
      {children}
    </section>
  );
}

/** A list, or the text `empty` in place of one without entries. */
export function Entries({ empty, children }: { empty?: string; children: ReactNode[] }) {
  if (children.length > 0) return <ul className={styles.entries}>{children}</ul>;
  return <Text c="dimmed">{empty}</Text>;
}

interface EntryProps {
  title: ReactNode;
  aside?: ReactNode;
  /** Joined into one line; empty ones are left out. */
  details?: (string | false | null | undefined)[];
  children?: ReactNode;
}

export function Entry({ title, aside, details = [], children }: EntryProps) {
  return (
    <li>
      <div className={styles.entryHead}>
        <strong>{title}</strong>
        {aside}
      </div>
      <Text c="dimmed">{details.filter(Boolean).join(' · ')}</Text>
      {children}
    </li>
  );
}

interface PendingProps {
  query: Refetchable;
  failure: string;
}

/** Stands in for what is still loading, or has failed to. */
export function Pending({ query, failure }: PendingProps) {
  if (query.error) {
    const retry = () => void refetchQuietly(query);
    const action = (
      <Button variant="default" loading={query.loading} onClick={retry}>
        Erneut versuchen
      </Button>
    );
    return (
      <Notice tone="error" action={action}>
        {failure}
      </Notice>
    );
  }
  return (
    <Stack role="status" aria-label="Wird geladen">
      <Skeleton h={180} radius="lg" />
      <Skeleton h={96} radius="lg" />
    </Stack>
  );
}
