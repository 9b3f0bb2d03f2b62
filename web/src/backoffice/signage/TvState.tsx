import { Badge } from '../../shared/ui/Badge';

/** A TV reports every minute. */
const SILENCE_MS = 3 * 60_000;

export function TvState({ tv }: { tv: { pairedAt: string | null; lastSeenAt: string | null } }) {
  if (!tv.pairedAt) return <Badge>Nicht gekoppelt</Badge>;
  const isHeard = tv.lastSeenAt && Date.now() - Date.parse(tv.lastSeenAt) < SILENCE_MS;
  return isHeard ? <Badge tone="success">Online</Badge> : <Badge tone="warning">Offline</Badge>;
}
