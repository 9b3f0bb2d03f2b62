import { Badge } from '../../shared/ui/Badge';

export function RequestState({ isDone }: { isDone: boolean }) {
  return isDone ? <Badge>Erledigt</Badge> : <Badge tone="info">Offen</Badge>;
}
