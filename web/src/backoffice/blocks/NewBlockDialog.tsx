import { useApolloClient } from '@apollo/client/react';
import { useNavigate } from 'react-router-dom';
import { mutate } from '../../shared/api/mutate';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { failureOf } from '../kit/resource/resource';
import { BlockFields } from './BlockFields';
import { BlockCreateDocument } from './blocks.generated';
import { blocks } from './resource';

export function NewBlockDialog({ onClose }: { onClose: () => void }) {
  const client = useApolloClient();
  const navigate = useNavigate();
  const form = useForm({ name: '', identifier: '' });

  async function create() {
    const { block } = await mutate(client, BlockCreateDocument, { input: form.value });
    await navigate(`${blocks.path}/${block?.id}`);
  }

  return (
    <FormDialog
      form={form}
      title="Inhalt anlegen"
      submitLabel="Anlegen"
      failure={failureOf(blocks, 'create')}
      onSubmit={create}
      onClose={onClose}
    >
      <BlockFields name={form.at('name')} identifier={form.at('identifier')} isNew />
    </FormDialog>
  );
}
