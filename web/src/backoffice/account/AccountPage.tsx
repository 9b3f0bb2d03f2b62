import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { mutate } from '../../shared/api/mutate';
import { PasswordField } from '../kit/fields/TextField';
import { Form } from '../kit/form/Form';
import { useForm } from '../kit/form/useForm';
import { Card, FieldRow } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { notify } from '../kit/page/feedback';
import { Columns, Page } from '../kit/page/Page';
import { LoadFailure, PageSkeleton } from '../kit/page/PageStates';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { roleNames } from '../users/roles';
import { AccountDocument, PasswordChangeDocument } from './account.generated';
import { TokensCard } from './TokensCard';

export function AccountPage() {
  const { me, branches } = useStaff();
  const query = useQuery(AccountDocument, { fetchPolicy: 'cache-and-network' });
  const account = query.data?.me;
  if (!account) {
    return query.error ? (
      <LoadFailure query={query} message="Aktiver Benutzer konnte nicht geladen werden." />
    ) : (
      <PageSkeleton />
    );
  }

  const facts = {
    Name: account.displayName !== account.username && account.displayName,
    Benutzername: account.username,
    'E-Mail': account.email,
    Rollen: roleNames(me.roles),
    Filialen: branches.map(({ name }) => name).join(', '),
  };
  const aside = (
    <Card title="Ihre Angaben" description="Ändern kann sie die Administration.">
      <Facts facts={facts} />
    </Card>
  );
  return (
    <Page title="Mein Konto">
      <Columns aside={aside}>
        <PasswordCard username={account.username} hasPassword={account.hasPassword} />
        <TokensCard userId={me.id} />
      </Columns>
    </Page>
  );
}

const blank = { currentPassword: '', newPassword: '' };

function PasswordCard({ username, hasPassword }: { username: string; hasPassword: boolean }) {
  const client = useApolloClient();
  const form = useForm(blank);

  async function change() {
    await mutate(client, PasswordChangeDocument, form.value);
    form.reset(blank);
    notify('Passwort gespeichert');
    await refetchScreen(client);
  }

  return (
    <Card
      title="Passwort"
      description="Ein neues Passwort meldet Sie auf allen anderen Geräten ab."
    >
      <Form form={form} failure="Passwort konnte nicht gespeichert werden." onSubmit={change}>
        <input hidden readOnly autoComplete="username" value={username} />
        <FieldRow>
          {hasPassword && (
            <PasswordField field={form.at('currentPassword')} label="Bisheriges Passwort" />
          )}
          <PasswordField field={form.at('newPassword')} label="Neues Passwort" isNew />
        </FieldRow>
        <Group>
          <Button type="submit" loading={form.isSubmitting}>
            Passwort speichern
          </Button>
        </Group>
      </Form>
    </Card>
  );
}
