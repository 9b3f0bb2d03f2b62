import { formatDateTime } from '../../../shared/format/time';
import { useStaff } from '../../session/staff';

/** An instant in a branch's zone, by default that of the user's first branch. */
export function Timestamp({ at, timeZone }: { at: string; timeZone?: string }) {
  const staff = useStaff();
  return (
    <time dateTime={at} style={{ whiteSpace: 'nowrap' }}>
      {formatDateTime(at, timeZone ?? staff.timeZone)}
    </time>
  );
}
