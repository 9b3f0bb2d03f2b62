import { Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Refetchable } from '../../../shared/api/refetch';
import { Card } from './Card';
import { LoadFailure } from './PageStates';

interface LoadedProps<Data> {
  query: Refetchable & { data?: Data };
  failure: string;
  children: (data: Data) => ReactNode;
}

/** A query's data, or a card that says that it is on its way or has failed. */
export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>) {
  if (query.error) {
    return (
      <Card>
        <LoadFailure query={query} message={failure} />
      </Card>
    );
  }
  if (!query.data) return <Skeleton h={280} radius="lg" role="status" aria-label="Wird geladen" />;
  return children(query.data);
}
