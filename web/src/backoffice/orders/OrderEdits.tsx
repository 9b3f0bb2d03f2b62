import { useApolloClient } from '@apollo/client/react';
import { IconPencil } from '@tabler/icons-react';
import { useState, type ComponentType } from 'react';
import type { OrderUpdateInput } from '../../shared/api/schema.generated';
import { TextAreaField } from '../kit/fields/TextField';
import { useForm } from '../kit/form/useForm';
import { IconAction } from '../kit/page/IconAction';
import { AppointmentField } from './AppointmentField';
import { AreaChangeNotice } from './AreaChangeNotice';
import { customerInput } from './customer';
import { CustomerFields } from './CustomerFields';
import { OrderUpdateDocument } from './editing.generated';
import { OrderFormDialog } from './OrderFormDialog';
import type { OrderDetailFragment as Order } from './orders.generated';

interface DialogProps {
  order: Order;
  onClose: () => void;
}

interface EditActionProps {
  order: Order;
  label: string;
  dialog: ComponentType<DialogProps>;
}

/** A card's pencil, and the dialog behind it. */
export function EditAction({ order, label, dialog: Dialog }: EditActionProps) {
  const [isOpen, setOpen] = useState(false);
  if (order.anonymizedAt) return null;
  return (
    <>
      <IconAction label={label} icon={IconPencil} onClick={() => setOpen(true)} />
      {isOpen && <Dialog order={order} onClose={() => setOpen(false)} />}
    </>
  );
}

function useUpdate(input: OrderUpdateInput) {
  const client = useApolloClient();
  return (from: { id: string; revision: number }) =>
    client.mutate({ mutation: OrderUpdateDocument, variables: { ...from, input } });
}

export function DetailsDialog({ order, onClose }: DialogProps) {
  const form = useForm({ appointment: order.appointment, comment: order.comment });
  const { appointment, comment } = form.value;
  const send = useUpdate({
    ...(appointment !== form.saved.appointment && { appointment }),
    ...(comment !== form.saved.comment && { comment }),
  });
  return (
    <OrderFormDialog
      {...{ order, form, send, onClose }}
      title="Termin und Kommentar"
      success="Bestellung gespeichert"
    >
      {!order.closedAt && (
        <AppointmentField field={form.at('appointment')} timeZone={order.branch.timeZone} />
      )}
      <TextAreaField field={form.at('comment')} label="Kommentar" />
    </OrderFormDialog>
  );
}

export function CustomerDialog({ order, onClose }: DialogProps) {
  const form = useForm({ customer: customerInput(order.customer) });
  const send = useUpdate({ customer: customerInput(form.value.customer) });
  return (
    <OrderFormDialog
      {...{ order, form, send, onClose }}
      title="Kontakt bearbeiten"
      size="lg"
      success="Kontakt gespeichert"
    >
      <CustomerFields
        field={form.at('customer')}
        hasAddress
        isDelivery={order.type === 'DELIVERY'}
      />
      {order.type === 'DELIVERY' && order.areItemsEditable && (
        <AreaChangeNotice order={order} corrected={form.value} />
      )}
    </OrderFormDialog>
  );
}
