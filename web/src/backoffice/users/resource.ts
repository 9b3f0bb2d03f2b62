import { IconUsers } from '@tabler/icons-react';
import { ADMINS } from '../app/feature';
import type { Resource } from '../kit/resource/resource';
import { UserDeleteDocument } from './resource.generated';

export const users: Resource = {
  path: '/users',
  singular: 'Benutzer',
  plural: 'Benutzer',
  icon: IconUsers,
  writers: ADMINS,
  remove: UserDeleteDocument,
  removeHint: 'Alle Anmeldungen und Tokens enden sofort. Im Protokoll bleibt der Name stehen.',
  failures: { load: 'Benutzer konnte nicht geladen werden.' },
};
