import { useApolloClient } from '@apollo/client/react';
import { mutate } from '../../shared/api/mutate';
import { PasswordField, TextField } from '../kit/fields/TextField';
import { requireValues } from '../kit/form/requireValues';
import { useForm } from '../kit/form/useForm';
import { CompleteSetupDocument } from './session.generated';
import { SessionCard } from './SessionCard';
import { SessionForm } from './SessionForm';

/** The first run: names the shop and creates its first administrator. */
export function Setup({ token }: { token: string }) {
  const client = useApolloClient();
  const form = useForm({ shopName: '', username: '', email: '', password: '' });

  async function signIn() {
    // The server stops at the first of these, which would take three attempts to learn.
    requireValues(form.value, 'shopName', 'username', 'password');
    await mutate(client, CompleteSetupDocument, { input: { ...form.value, token } });
  }

  return (
    <SessionCard
      title="Willkommen bei Theke"
      intro="Geben Sie Ihrem Shop einen Namen und legen Sie Ihren Zugang an. Alles lässt sich später ändern."
    >
      <SessionForm form={form} label="Shop einrichten" signIn={signIn}>
        <TextField field={form.at('shopName')} label="Name des Shops" required autoFocus />
        <TextField
          field={form.at('username')}
          label="Benutzername"
          autoComplete="username"
          autoCapitalize="none"
          required
        />
        <TextField field={form.at('email')} label="E-Mail" type="email" autoComplete="email" />
        <PasswordField field={form.at('password')} label="Passwort" isNew required />
      </SessionForm>
    </SessionCard>
  );
}
