import { IconCloudOff } from '@tabler/icons-react';
import { LOAD_FAILURE } from '../api/errors';
import { refetchQuietly, type Refetchable } from '../api/refetch';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Spinner } from '../ui/Spinner';
import styles from './LoadState.module.css';

export function Loading() {
  return (
    <div className={styles.loading}>
      <Spinner label="Wird geladen" />
    </div>
  );
}

interface LoadStateProps {
  query: Refetchable;
  /** What to say when the query failed. */
  message?: string;
  /** The message's level: `h1` where it replaces the whole page. */
  as?: 'h1' | 'p';
}

/** Stands in for a query's missing data: a spinner, or the failure with a way to try again. */
export function LoadState(props: LoadStateProps) {
  const { query, message = LOAD_FAILURE, as = 'h1' } = props;
  if (query.loading || !query.error) return <Loading />;
  const retry = () => void refetchQuietly(query);
  return (
    <EmptyState
      as={as}
      icon={<IconCloudOff />}
      title={message}
      action={<Button onClick={retry}>Erneut versuchen</Button>}
    />
  );
}
