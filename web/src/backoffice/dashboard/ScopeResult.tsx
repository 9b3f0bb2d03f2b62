import { Skeleton, Stack } from '@mantine/core';
import { IconCalendarExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { errorMessage, hasErrorCode } from '../../shared/api/errors';
import type { Refetchable } from '../../shared/api/refetch';
import { Card } from '../kit/page/Card';
import { Empty, LoadFailure } from '../kit/page/PageStates';
import { STATISTICS_FAILURE } from './useScope';

interface ScopeResultProps<Data> {
  query: Refetchable & { data?: Data; previousData?: Data };
  children: (data: Data) => ReactNode;
}

/** Keeps the last figures on screen while the next load, and explains a refused period. */
export function ScopeResult<Data>({ query, children }: ScopeResultProps<Data>) {
  if (hasErrorCode(query.error, 'INVALID')) {
    return (
      <Card>
        <div role="alert">
          <Empty icon={IconCalendarExclamation} title="Bitte prüfen Sie den Zeitraum">
            {errorMessage(query.error)}
          </Empty>
        </div>
      </Card>
    );
  }
  if (query.error) {
    return (
      <Card>
        <LoadFailure query={query} message={STATISTICS_FAILURE} />
      </Card>
    );
  }

  const data = query.data ?? query.previousData;
  if (!data) {
    return (
      <Stack role="status" aria-label="Wird geladen">
        <Skeleton h={320} radius="lg" />
        <Skeleton h={240} radius="lg" />
      </Stack>
    );
  }
  return <Stack aria-busy={query.loading}>{children(data)}</Stack>;
}
