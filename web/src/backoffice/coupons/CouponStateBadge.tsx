import type { CouponState } from '../../shared/api/schema.generated';
import { Badge } from '../../shared/ui/Badge';

const looks = {
  ACTIVE: { label: 'Einlösbar', tone: 'success' },
  SCHEDULED: { label: 'Geplant', tone: 'info' },
  USED_UP: { label: 'Aufgebraucht', tone: 'warning' },
  EXPIRED: { label: 'Abgelaufen', tone: undefined },
  DISABLED: { label: 'Ausgeschaltet', tone: undefined },
} as const;

export function CouponStateBadge({ state }: { state: CouponState }) {
  return <Badge tone={looks[state].tone}>{looks[state].label}</Badge>;
}
