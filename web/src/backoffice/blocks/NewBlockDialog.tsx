import { useApolloClient } from '@apollo/client/react';
import { useNavigate } from 'react-router-dom';
import { unwrap } from '../../shared/api/errors';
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
    const variables = { input: form.value };
    const { data } = await client.mutate({ mutation: BlockCreateDocument, variables });
    await navigate(`${blocks.path}/${unwrap(data?.result).block?.id}`);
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
