import { useApolloClient } from '@apollo/client/react';
import { RefusedError } from '../../shared/api/errors';
import { mutate, UNCACHED } from '../../shared/api/mutate';
import type { OrderView } from '../../shared/api/schema.generated';
import { BranchField, useOnlyBranchId } from '../kit/fields/BranchField';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { SecretLinkDialog } from '../kit/page/SecretLinkDialog';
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
    const variables = { input: { branchId, view, name } };
    const { viewKey } = await mutate(client, ViewKeyCreateDocument, variables, UNCACHED);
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
    <SecretLinkDialog
      title={`„${name}“ verbinden`}
      label="Link"
      url={url}
      withQrCode
      canOpenHere
      onClose={onClose}
    >
      Scannen Sie den Code mit dem Gerät, oder öffnen Sie dort den Link. Beides wird nur jetzt
      angezeigt. Wer den Link hat, sieht die Bestellungen der Filiale.
    </SecretLinkDialog>
  );
}
