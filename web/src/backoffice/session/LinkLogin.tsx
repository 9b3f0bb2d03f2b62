import { useApolloClient } from '@apollo/client/react';
import { mutate } from '../../shared/api/mutate';
import { PasswordField } from '../kit/fields/TextField';
import { useForm } from '../kit/form/useForm';
import { SignInWithLinkDocument } from './session.generated';
import { SessionCard } from './SessionCard';
import { SessionForm } from './SessionForm';

interface LinkLoginProps {
  token: string;
  username: string;
  needsPassword: boolean;
}

/** Waits for a click even without a password, so that a mail scanner does not use up the link. */
export function LinkLogin({ token, username, needsPassword }: LinkLoginProps) {
  const client = useApolloClient();
  const form = useForm({ newPassword: '' });

  async function signIn() {
    const variables = { token, newPassword: needsPassword ? form.value.newPassword : null };
    await mutate(client, SignInWithLinkDocument, variables);
  }

  return (
    <SessionCard
      title={needsPassword ? 'Passwort festlegen' : 'Anmelden'}
      intro={`Sie melden sich als „${username}“ an. Dieser Link gilt nur einmal.`}
    >
      <SessionForm form={form} label="Anmelden" signIn={signIn}>
        {needsPassword && (
          <>
            <input hidden readOnly autoComplete="username" value={username} />
            <PasswordField field={form.at('newPassword')} label="Neues Passwort" isNew autoFocus />
          </>
        )}
      </SessionForm>
    </SessionCard>
  );
}
