import { Badge } from '../../shared/ui/Badge';
import type { WebhookFormFragment } from './webhooks.generated';

export function WebhookState({ webhook }: { webhook: WebhookFormFragment }) {
  if (!webhook.isEnabled) return <Badge>Ausgeschaltet</Badge>;
  if (webhook.lastError) return <Badge tone="error">Störung</Badge>;
  return <Badge tone="success">Aktiv</Badge>;
}
