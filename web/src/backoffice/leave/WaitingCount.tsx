import { skipToken, useQuery } from '@apollo/client/react';
import { Badge } from '../../shared/ui/Badge';
import { useStaff } from '../session/staff';
import { PLANNERS } from '../team/roles';
import { WaitingLeaveDocument } from './WaitingCount.generated';

const POLL_INTERVAL_MS = 60_000;

/** How many requests wait for a decision. */
export function WaitingCount() {
  const { data } = useQuery(
    WaitingLeaveDocument,
    useStaff().can(PLANNERS)
      ? { pollInterval: POLL_INTERVAL_MS, skipPollAttempt: () => document.hidden }
      : skipToken,
  );
  const count = data?.leaveRequests.totalCount;
  return count ? <Badge tone="info">{count}</Badge> : null;
}
