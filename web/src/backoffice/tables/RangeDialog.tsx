import { useApolloClient } from '@apollo/client/react';
import { Text } from '@mantine/core';
import { RefusedError } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import { BranchField, useOnlyBranchId } from '../kit/fields/BranchField';
import { NumberField } from '../kit/fields/NumberFields';
import { TextField } from '../kit/fields/TextField';
import { FormDialog } from '../kit/form/FormDialog';
import { useForm } from '../kit/form/useForm';
import { FieldRow } from '../kit/page/Card';
import { notify } from '../kit/page/feedback';
import { countOf, failureOf, refetchScreen } from '../kit/resource/resource';
import { tables } from './resource';
import { TableRangeCreateDocument } from './tables.generated';

export function RangeDialog({ onClose }: { onClose: () => void }) {
  const client = useApolloClient();
  const form = useForm({ branchId: useOnlyBranchId(), prefix: '', from: 1, to: 10 });
  const { branchId, prefix, from, to } = form.value;

  async function create() {
    if (!branchId)
      throw new RefusedError([{ field: 'branchId', message: 'Bitte wählen Sie eine Filiale.' }]);
    const input = { branchId, prefix, from, to };
    const created = await mutate(client, TableRangeCreateDocument, { input });
    const count = created.tables?.length ?? 0;
    notify(count > 0 ? `${countOf(tables, count)} erstellt` : 'Diese Tische gibt es bereits');
    await refetchScreen(client);
  }

  return (
    <FormDialog
      form={form}
      title="Mehrere Tische anlegen"
      submitLabel="Anlegen"
      failure={failureOf(tables, 'create')}
      onSubmit={create}
      onClose={onClose}
    >
      <BranchField field={form.at('branchId')} />
      <FieldRow minWidth={90}>
        <TextField field={form.at('prefix')} label="Vorsatz" placeholder="z. B. G" maxLength={60} />
        <NumberField field={form.at('from')} label="Von" emptyValue={0} required />
        <NumberField field={form.at('to')} label="Bis" emptyValue={0} required />
      </FieldRow>
      <Text c="dimmed">
        Legt die Tische {prefix}
        {from} bis {prefix}
        {to} an. Vorhandene bleiben, wie sie sind.
      </Text>
    </FormDialog>
  );
}
