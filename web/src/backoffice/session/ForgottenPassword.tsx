import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { UNKNOWN_ERROR } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { Notice } from '../../shared/ui/Notice';
import { TextField } from '../kit/fields/TextField';
import { Form } from '../kit/form/Form';
import { useForm } from '../kit/form/useForm';
import { RequestPasswordResetDocument } from './session.generated';
import { SessionCard } from './SessionCard';

export function ForgottenPassword({ username, onBack }: { username: string; onBack: () => void }) {
  const client = useApolloClient();
  const form = useForm({ login: username });
  const [isSent, setSent] = useState(false);

  async function request() {
    await mutate(client, RequestPasswordResetDocument, form.value);
    setSent(true);
  }

  return (
    <SessionCard
      title="Passwort vergessen"
      intro="Wir schicken Ihnen einen Link, mit dem Sie ein neues Passwort festlegen."
    >
      {isSent ? (
        <Notice tone="success" role="status">
          Wenn es zu dieser Angabe einen Zugang mit E-Mail-Adresse gibt, ist der Link unterwegs. Er
          gilt eine Stunde.
        </Notice>
      ) : (
        <Form form={form} failure={UNKNOWN_ERROR} onSubmit={request}>
          <TextField
            field={form.at('login')}
            label="Benutzername oder E-Mail"
            autoComplete="username"
            autoCapitalize="none"
            autoFocus
          />
          <Button type="submit" size="md" loading={form.isSubmitting}>
            Link anfordern
          </Button>
        </Form>
      )}
      <Button variant="subtle" onClick={onBack}>
        Zurück zur Anmeldung
      </Button>
    </SessionCard>
  );
}
