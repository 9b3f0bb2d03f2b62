import { Anchor } from '@mantine/core';
import { phoneUrl } from '../../shared/format/contact';
import { addressLines, deliveryAddressLines } from '../../staff/orders/address';
import { Card } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { CustomerDialog, EditAction } from './OrderEdits';
import type { OrderDetailFragment } from './orders.generated';

export function CustomerCard({ order }: { order: OrderDetailFragment }) {
  const { customer } = order;
  const { name, phone, email } = customer;
  return (
    <Card
      title="Kontakt"
      action={<EditAction order={order} label="Kontakt bearbeiten" dialog={CustomerDialog} />}
    >
      <Facts
        facts={{
          Name: name || (order.anonymizedAt ? 'Anonymisiert' : 'Nicht angegeben'),
          Firma: customer.companyName,
          'UID-Nummer': customer.vatNo,
          Telefon: phone && <Anchor href={phoneUrl(phone)}>{phone}</Anchor>,
          'E-Mail': email && <Anchor href={`mailto:${email}`}>{email}</Anchor>,
          Lieferadresse:
            customer.isDeliveryAddressDifferent && deliveryAddressLines(customer).join('\n'),
          Adresse: addressLines(customer).join('\n'),
        }}
      />
    </Card>
  );
}
