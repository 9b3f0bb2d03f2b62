import { useQuery } from '@apollo/client/react';
import { Badge } from '../../shared/ui/Badge';
import { OpenFormRequestsDocument } from './OpenCount.generated';

const POLL_INTERVAL_MS = 60_000;

/** How many requests nobody has dealt with yet. */
export function OpenCount() {
  const { data } = useQuery(OpenFormRequestsDocument, {
    pollInterval: POLL_INTERVAL_MS,
    skipPollAttempt: () => document.hidden,
  });
  const count = data?.formRequests.totalCount;
  return count ? <Badge tone="info">{count}</Badge> : null;
}
