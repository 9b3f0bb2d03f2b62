import { IconListTree } from '@tabler/icons-react';
import type { Resource } from '../kit/resource/resource';
import { NavigationDeleteDocument } from './resource.generated';

export const navigations: Resource = {
  path: '/navigations',
  singular: 'Navigation',
  plural: 'Navigationen',
  icon: IconListTree,
  writers: ['ROLE_EDITOR'],
  remove: NavigationDeleteDocument,
  removeHint: 'Die verlinkten Seiten bleiben erhalten.',
  failures: { list: 'Navigationen konnten nicht geladen werden.' },
};

/** The navigations that the storefront shows. */
const builtIn = new Map([
  ['main', 'Hauptnavigation'],
  ['footer', 'Fußnavigation'],
]);

export const nameOf = ({ identifier }: { identifier: string }) =>
  builtIn.get(identifier) ?? identifier;
