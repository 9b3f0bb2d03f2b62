import { useApolloClient } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { mutate } from '../../../shared/api/mutate';
import { FormDialog } from '../form/FormDialog';
import { useForm } from '../form/useForm';
import { notify } from '../page/feedback';
import { failureOf, type Resource } from './resource';
import { Usages } from './Usages';

interface DeleteDialogProps {
  resource: Resource;
  record: { id: string; __typename: string };
  name: string;
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ resource, record, name, onDeleted, onClose }: DeleteDialogProps) {
  const client = useApolloClient();
  const form = useForm({});
  const mutation = resource.remove;
  if (!mutation) return null;

  const remove = async () => {
    await mutate(client, mutation, { id: record.id });
    notify(`${resource.singular} gelöscht`);
    onDeleted();
  };

  return (
    <FormDialog
      form={form}
      title={`„${name}“ löschen?`}
      submitLabel="Löschen"
      isDestructive
      failure={failureOf(resource, 'delete')}
      onSubmit={remove}
      onClose={onClose}
    >
      <Usages records={[record]} isWarning />
      <Text>{resource.removeHint} Das Löschen lässt sich nicht rückgängig machen.</Text>
    </FormDialog>
  );
}
