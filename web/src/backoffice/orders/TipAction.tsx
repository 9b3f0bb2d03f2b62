import { useApolloClient } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { compare } from '../../shared/quantity/decimal';
import { MoneyField } from '../kit/fields/NumberFields';
import { useForm } from '../kit/form/useForm';
import { OrderUpdateDocument } from './editing.generated';
import { OrderFormDialog } from './OrderFormDialog';
import type { OrderDetailFragment as Order } from './orders.generated';

/** Corrects a tip, which is the way to pay back nothing but that. */
export function TipAction({ order }: { order: Order }) {
  const [isOpen, setOpen] = useState(false);
  const isChangeable = order.areItemsEditable || order.state === 'COMPLETED';
  return (
    <>
      {isChangeable && compare(order.pricing.tip, '0') > 0 && (
        <Group justify="end">
          <Button size="xs" variant="default" onClick={() => setOpen(true)}>
            Trinkgeld korrigieren
          </Button>
        </Group>
      )}
      {isOpen && <TipDialog order={order} onClose={() => setOpen(false)} />}
    </>
  );
}

function TipDialog({ order, onClose }: { order: Order; onClose: () => void }) {
  const client = useApolloClient();
  const form = useForm<{ tip: string | null }>({ tip: order.pricing.tip });
  return (
    <OrderFormDialog
      {...{ order, form, onClose }}
      title="Trinkgeld korrigieren"
      success="Trinkgeld gespeichert"
      send={(from) =>
        client.mutate({ mutation: OrderUpdateDocument, variables: { ...from, input: form.value } })
      }
    >
      <MoneyField
        field={form.at('tip')}
        label="Trinkgeld"
        description="Wurde online mehr bezahlt, können Sie den Unterschied danach erstatten."
        emptyValue="0"
        data-autofocus
      />
    </OrderFormDialog>
  );
}
