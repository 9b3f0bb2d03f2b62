import { lazyComponent } from '../../shared/ui/lazyComponent';
import type { Feature } from '../app/feature';
import { files, images } from './resource';

const lists = () => import('./MediaLists');
const pages = () => import('./MediaPages');

export const feature: Feature = {
  roles: images.writers,
  routes: [
    { path: images.path, component: lazyComponent(lists, 'ImageList') },
    { path: `${images.path}/:id`, component: lazyComponent(pages, 'ImagePage') },
    { path: files.path, component: lazyComponent(lists, 'FileList') },
    { path: `${files.path}/:id`, component: lazyComponent(pages, 'FilePage') },
  ],
  navigation: [images, files].map(({ plural, path, icon }, index) => ({
    section: 'content',
    order: 80 + index,
    label: plural,
    to: path,
    icon,
    keywords: 'Medien Mediathek Uploads',
  })),
};
