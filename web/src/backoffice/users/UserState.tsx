import { dayInZone } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { useStaff } from '../session/staff';
import type { UserStateFragment } from './users.generated';

/** The one thing that most decides whether a user can sign in. */
export function UserState({ user }: { user: UserStateFragment }) {
  const today = dayInZone(new Date(), useStaff().timeZone);
  if (!user.isEnabled) return <Badge>Deaktiviert</Badge>;
  if (user.expiresOn && user.expiresOn < today) return <Badge>Abgelaufen</Badge>;
  if (user.isLocked) return <Badge tone="error">Gesperrt</Badge>;
  if (!user.hasPassword) return <Badge tone="info">Ohne Passwort</Badge>;
  if (user.isPasswordExpired) return <Badge tone="warning">Neues Passwort nötig</Badge>;
  return <Badge tone="success">Aktiv</Badge>;
}
