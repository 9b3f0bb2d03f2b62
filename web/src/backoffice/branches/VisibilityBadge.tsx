import { Badge } from '../../shared/ui/Badge';

export function VisibilityBadge({ isPublic }: { isPublic: boolean }) {
  return isPublic ? <Badge tone="success">Öffentlich</Badge> : <Badge>Verborgen</Badge>;
}
