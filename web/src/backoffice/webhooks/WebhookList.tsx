import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { mutate, UNCACHED } from '../../shared/api/mutate';
import { excerpt } from '../../shared/format/text';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { nameColumn } from '../kit/list/columns';
import { ListPage } from '../kit/list/ListPage';
import { failureOf } from '../kit/resource/resource';
import { eventLabels } from './events';
import { webhooks } from './resource';
import { WebhookListDocument } from './resource.generated';
import { SigningSecretDialog } from './SigningSecretDialog';
import { blank, WebhookFields } from './WebhookFields';
import { WebhookCreateDocument } from './webhooks.generated';
import { WebhookState } from './WebhookState';

interface NewWebhook {
  id: string;
  secret: string;
}

export function WebhookList() {
  const navigate = useNavigate();
  const [isAdding, setAdding] = useState(false);
  const [created, setCreated] = useState<NewWebhook>();
  return (
    <>
      <ListPage
        resource={webhooks}
        query={WebhookListDocument}
        rowName={({ name }) => name}
        defaultSort={{ field: 'NAME', direction: 'ASC' }}
        createAction={<Button onClick={() => setAdding(true)}>Webhook anlegen</Button>}
        columns={[
          nameColumn,
          { header: 'Zustand', cell: (webhook) => <WebhookState webhook={webhook} /> },
          { header: 'Adresse', isLong: true, cell: ({ url }) => excerpt(url, 48) },
          {
            header: 'Ereignisse',
            isMinor: true,
            cell: ({ events: [first, ...others] }) =>
              first && others.length === 0 ? eventLabels[first] : `${others.length + 1} Ereignisse`,
          },
        ]}
        empty={{
          title: 'Noch kein Webhook',
          text: 'Ein Webhook meldet einem anderen System sofort, wenn eine Bestellung eingeht oder sich das Sortiment ändert.',
        }}
      />
      {isAdding && <NewWebhookDialog onCreated={setCreated} onClose={() => setAdding(false)} />}
      {created && (
        <SigningSecretDialog
          secret={created.secret}
          onClose={() => void navigate(`${webhooks.path}/${created.id}`)}
        />
      )}
    </>
  );
}

interface NewWebhookDialogProps {
  onCreated: (webhook: NewWebhook) => void;
  onClose: () => void;
}

function NewWebhookDialog({ onCreated, onClose }: NewWebhookDialogProps) {
  const client = useApolloClient();
  const form = useForm(blank);

  async function create() {
    const input = form.value;
    const { webhook } = await mutate(client, WebhookCreateDocument, { input }, UNCACHED);
    if (webhook?.secret) onCreated({ id: webhook.id, secret: webhook.secret });
  }

  return (
    <FormDialog
      form={form}
      title="Webhook anlegen"
      size="xl"
      submitLabel="Anlegen"
      failure={failureOf(webhooks, 'create')}
      onSubmit={create}
      onClose={onClose}
    >
      <WebhookFields form={form} />
    </FormDialog>
  );
}
