import { useApolloClient } from '@apollo/client/react';
import { Button, Center, CopyButton, Group, Modal, Stack, Text, Textarea } from '@mantine/core';
import { QRCodeSVG } from 'qrcode.react';
import { RefusedError, unwrap } from '../../shared/api/errors';
import type { OrderView } from '../../shared/api/schema.generated';
import { BranchField, useOnlyBranchId } from '../kit/fields/BranchField';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { refetchScreen } from '../kit/resource/resource';
import { ViewKeyCreateDocument } from './keys.generated';
import { views } from './views';

export interface NewKey {
  name: string;
  url: string;
}

interface NewKeyDialogProps {
  view: OrderView;
  onCreated: (key: NewKey) => void;
  onClose: () => void;
}

export function NewKeyDialog({ view, onCreated, onClose }: NewKeyDialogProps) {
  const client = useApolloClient();
  const form = useForm({ branchId: useOnlyBranchId(), name: '' });
  const { branchId, name } = form.value;

  async function create() {
    if (!branchId) {
      throw new RefusedError([{ field: 'branchId', message: 'Bitte wählen Sie eine Filiale.' }]);
    }
    const { data } = await client.mutate({
      mutation: ViewKeyCreateDocument,
      variables: { input: { branchId, view, name } },
      fetchPolicy: 'no-cache',
    });
    const { viewKey } = unwrap(data?.result);
    await refetchScreen(client);
    if (viewKey) onCreated({ name, url: window.location.origin + viewKey.path });
  }

  return (
    <FormDialog
      form={form}
      title={`Schlüssel für die ${views[view].name}`}
      submitLabel="Erstellen"
      failure="Schlüssel konnte nicht erstellt werden."
      onSubmit={create}
      onClose={onClose}
    >
      <BranchField field={form.at('branchId')} />
      <TextField
        field={form.at('name')}
        label="Gerät"
        placeholder={`z. B. ${views[view].device}`}
        description="Unter diesem Namen erscheint es im Verlauf einer Bestellung."
        required
      />
    </FormDialog>
  );
}

export function KeyLinkDialog({ name, url, onClose }: NewKey & { onClose: () => void }) {
  return (
    <Modal opened title={`„${name}“ verbinden`} closeOnClickOutside={false} onClose={onClose}>
      <Stack>
        <Text>
          Scannen Sie den Code mit dem Gerät, oder öffnen Sie dort den Link. Beides wird nur jetzt
          angezeigt. Wer den Link hat, sieht die Bestellungen der Filiale.
        </Text>
        <Center>
          <QRCodeSVG value={url} size={220} marginSize={2} title="QR-Code mit dem Link" />
        </Center>
        <Textarea
          aria-label="Link"
          value={url}
          readOnly
          autosize
          onFocus={({ target }) => target.select()}
        />
        <Group justify="end" gap="xs">
          <Button variant="default" component="a" href={url} target="_blank" rel="noreferrer">
            Hier öffnen
          </Button>
          <CopyButton value={url}>
            {({ copied, copy }) => (
              <Button variant="default" onClick={copy}>
                {copied ? 'Kopiert' : 'Kopieren'}
              </Button>
            )}
          </CopyButton>
          <Button onClick={onClose}>Fertig</Button>
        </Group>
      </Stack>
    </Modal>
  );
}
