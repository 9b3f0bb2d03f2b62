import type { LeaveState } from '../../shared/api/schema.generated';
import { formatDay } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';

const leaveStates = {
  REQUESTED: { label: 'Beantragt', tone: 'warning' },
  APPROVED: { label: 'Genehmigt', tone: 'success' },
  DECLINED: { label: 'Abgelehnt', tone: 'error' },
  CANCELED: { label: 'Storniert', tone: 'neutral' },
} as const;

export function LeaveStateBadge({ state }: { state: LeaveState }) {
  return <Badge tone={leaveStates[state].tone}>{leaveStates[state].label}</Badge>;
}

/** When something that is not done yet is due. */
export function DueBadge({ dueOn, today }: { dueOn: string; today: string }) {
  if (dueOn < today) return <Badge tone="error">Überfällig seit {formatDay(dueOn)}</Badge>;
  if (dueOn === today) return <Badge tone="warning">Heute fällig</Badge>;
  return <Badge>Bis {formatDay(dueOn)}</Badge>;
}
