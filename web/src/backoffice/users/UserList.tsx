import { mutate } from '../../shared/api/mutate';
import { enumFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import type { BulkAction } from '../kit/list/types';
import { Timestamp } from '../kit/page/Timestamp';
import { users } from './resource';
import { roleNames } from './roles';
import { UserListDocument, UserUpdateDocument } from './users.generated';
import { UserState } from './UserState';

function setEnabled(isEnabled: boolean): BulkAction<{ id: string }>['run'] {
  return ({ id }, client) => mutate(client, UserUpdateDocument, { id, input: { isEnabled } });
}

const stateFilter = enumFilter(
  'state',
  'Zugang',
  { enabled: 'Aktiviert', disabled: 'Deaktiviert' },
  (state) => ({ isEnabled: state === 'enabled' }),
);

export function UserList() {
  return (
    <ListPage
      resource={users}
      query={UserListDocument}
      rowName={(user) => user.displayName}
      defaultSort={{ field: 'NAME', direction: 'ASC' }}
      filters={[stateFilter]}
      columns={[
        { header: 'Benutzername', sort: 'NAME', cell: (user) => user.username },
        { header: 'Name', cell: (user) => user.displayName !== user.username && user.displayName },
        { header: 'Rollen', cell: (user) => roleNames(user.roles) },
        {
          header: 'Filialen',
          isMinor: true,
          cell: ({ roles, branches }) =>
            roles.includes('ROLE_ADMIN') ? 'Alle' : branches.map(({ name }) => name).join(', '),
        },
        {
          header: 'Letzte Anmeldung',
          isMinor: true,
          cell: ({ lastLoginAt }) => (lastLoginAt ? <Timestamp at={lastLoginAt} /> : 'Noch nie'),
        },
        { header: 'Status', cell: (user) => <UserState user={user} /> },
      ]}
      bulkActions={[
        { label: 'Aktivieren', done: 'aktiviert', run: setEnabled(true) },
        {
          label: 'Deaktivieren',
          done: 'deaktiviert',
          confirm: 'Diese Benutzer verlieren sofort ihren Zugang.',
          run: setEnabled(false),
        },
      ]}
      empty={{ title: 'Noch kein Benutzer', text: 'Jede Person bekommt ihren eigenen Zugang.' }}
    />
  );
}
