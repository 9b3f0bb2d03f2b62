import { lazyComponent } from '../../shared/ui/lazyComponent';
import { ADMINS, type Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { webhooks } from './resource';
import { WebhookListDocument } from './resource.generated';

const { path, plural, icon } = webhooks;

export const feature: Feature = {
  roles: ADMINS,
  routes: [
    { path, component: lazyComponent(() => import('./WebhookList'), 'WebhookList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./WebhookPage'), 'WebhookPage') },
  ],
  navigation: [
    {
      section: 'system',
      order: 50,
      label: plural,
      to: path,
      icon,
      keywords: 'Partner Schnittstelle Ereignisse Kassa',
    },
  ],
  search: [
    searchIn(webhooks, WebhookListDocument, ({ name, url }) => ({ label: name, description: url })),
  ],
};
