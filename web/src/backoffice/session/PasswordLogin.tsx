import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { hasErrorCode } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { Notice } from '../../shared/ui/Notice';
import { PasswordField, TextField } from '../kit/fields/TextField';
import { useForm } from '../kit/form/useForm';
import { ForgottenPassword } from './ForgottenPassword';
import { SignInDocument } from './session.generated';
import { SessionCard } from './SessionCard';
import { SessionForm } from './SessionForm';

export function PasswordLogin({ notice }: { notice?: string }) {
  const client = useApolloClient();
  const form = useForm({ username: '', password: '', newPassword: '' });
  const [isExpired, setExpired] = useState(false);
  const [isForgotten, setForgotten] = useState(false);

  async function signIn() {
    const input = { ...form.value, newPassword: isExpired ? form.value.newPassword : null };
    try {
      await mutate(client, SignInDocument, { input });
    } catch (error) {
      if (hasErrorCode(error, 'PASSWORD_EXPIRED')) setExpired(true);
      throw error;
    }
  }

  if (isForgotten) {
    return <ForgottenPassword username={form.value.username} onBack={() => setForgotten(false)} />;
  }
  return (
    <SessionCard title="Anmelden" intro="Weiter zur Verwaltung">
      {notice && form.errors.length === 0 && (
        <Notice tone="warning" role="alert">
          {notice}
        </Notice>
      )}
      <SessionForm form={form} label="Anmelden" signIn={signIn}>
        <TextField
          field={form.at('username')}
          label="Benutzername"
          autoComplete="username"
          autoCapitalize="none"
          autoFocus
        />
        <PasswordField field={form.at('password')} label="Passwort" />
        {isExpired && (
          <PasswordField field={form.at('newPassword')} label="Neues Passwort" isNew autoFocus />
        )}
      </SessionForm>
      <Button variant="subtle" onClick={() => setForgotten(true)}>
        Passwort vergessen?
      </Button>
    </SessionCard>
  );
}
