import { IconWebhook } from '@tabler/icons-react';
import { ADMINS } from '../app/feature';
import type { Resource } from '../kit/resource/resource';
import { WebhookDeleteDocument } from './resource.generated';

export const webhooks: Resource = {
  path: '/webhooks',
  singular: 'Webhook',
  plural: 'Webhooks',
  icon: IconWebhook,
  writers: ADMINS,
  remove: WebhookDeleteDocument,
  removeHint: 'Seine Zustellungen werden mitgelöscht, auch wartende.',
};
