import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { searchByLabel } from '../kit/resource/search';
import { imageTemplates } from './resource';
import { ImageTemplateOptionsDocument } from './resource.generated';

const { path, plural, icon, writers } = imageTemplates;

export const feature: Feature = {
  roles: writers,
  routes: [
    { path, component: lazyComponent(() => import('./TemplateList'), 'TemplateList') },
    {
      path: `${path}/:id`,
      component: lazyComponent(() => import('./TemplatePage'), 'TemplatePage'),
    },
  ],
  navigation: [
    { section: 'screens', order: 40, label: plural, to: path, icon, keywords: 'Plakat Grafik PNG' },
  ],
  search: [searchByLabel(imageTemplates, ImageTemplateOptionsDocument)],
};
