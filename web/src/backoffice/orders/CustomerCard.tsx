import { Anchor } from '@mantine/core';
import { Card } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { CustomerDialog, EditAction } from './OrderEdits';
import type { OrderDetailFragment } from './orders.generated';

const join = (separator: string, ...parts: string[]) => parts.filter(Boolean).join(separator);

const entrance = (stairway: string, floor: string, door: string) =>
  join(', ', stairway && `Stiege ${stairway}`, floor && `Stock ${floor}`, door && `Tür ${door}`);

export function CustomerCard({ order }: { order: OrderDetailFragment }) {
  const { customer } = order;
  const { name, phone, email } = customer;
  const address = join(
    '\n',
    customer.street,
    entrance(customer.stairway, customer.floor, customer.door),
    join(' ', customer.zipCode, customer.city),
  );
  const deliveryAddress = join(
    '\n',
    customer.deliveryCompanyName,
    join(' ', customer.deliveryFirstName, customer.deliveryLastName),
    customer.deliveryStreet,
    entrance(customer.deliveryStairway, customer.deliveryFloor, customer.deliveryDoor),
    join(' ', customer.deliveryZipCode, customer.deliveryCity),
  );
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
          Telefon: phone && <Anchor href={`tel:${phone}`}>{phone}</Anchor>,
          'E-Mail': email && <Anchor href={`mailto:${email}`}>{email}</Anchor>,
          Lieferadresse: customer.isDeliveryAddressDifferent && deliveryAddress,
          Adresse: address,
        }}
      />
    </Card>
  );
}
