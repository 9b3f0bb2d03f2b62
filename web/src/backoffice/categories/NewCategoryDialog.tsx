import { useApolloClient } from '@apollo/client/react';
import { mutate } from '../../shared/api/mutate';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { failureOf } from '../kit/resource/resource';
import { CategoryCreateDocument } from './categories.generated';
import { categories } from './resource';

interface NewCategoryDialogProps {
  onCreated: (id: string) => void | Promise<void>;
  onClose: () => void;
}

/** Creates a category without leaving the form that needs it. */
export function NewCategoryDialog({ onCreated, onClose }: NewCategoryDialogProps) {
  const client = useApolloClient();
  const form = useForm({ name: '' });

  async function create() {
    const { record } = await mutate(client, CategoryCreateDocument, { input: form.value });
    if (record) await onCreated(record.id);
  }

  return (
    <FormDialog
      form={form}
      title="Kategorie anlegen"
      submitLabel="Anlegen"
      failure={failureOf(categories, 'create')}
      onSubmit={create}
      onClose={onClose}
    >
      <TextField field={form.at('name')} label="Name" required data-autofocus />
    </FormDialog>
  );
}
