import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchIn } from '../kit/resource/search';
import { OpenCount } from './OpenCount';
import { requests, senderOf } from './resource';
import { FormRequestListDocument } from './resource.generated';

const { path, plural, icon, writers } = requests;
const keywords = 'Posteingang Kontaktformular Bewerbungen';

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./RequestList'), 'RequestList') },
    { path: `${path}/:id`, component: lazyComponent(() => import('./RequestPage'), 'RequestPage') },
  ],
  navigation: [
    { section: 'content', order: 90, label: plural, to: path, icon, keywords, badge: OpenCount },
  ],
  search: [
    searchIn(requests, FormRequestListDocument, (request) => ({
      label: senderOf(request),
      description: request.subject,
    })),
  ],
};
