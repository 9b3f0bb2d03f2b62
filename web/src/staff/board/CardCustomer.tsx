import type { BoardOrderFragment as Order } from './desk.generated';
import styles from './OrderCard.module.css';

type Customer = NonNullable<Order['customer']>;

const joined = (separator: string, ...texts: string[]) => texts.filter(Boolean).join(separator);

function deliveryAddress(customer: Customer): string {
  const isElsewhere = customer.isDeliveryAddressDifferent;
  const { street, stairway, floor, door, zipCode, city } = isElsewhere
    ? {
        street: customer.deliveryStreet,
        stairway: customer.deliveryStairway,
        floor: customer.deliveryFloor,
        door: customer.deliveryDoor,
        zipCode: customer.deliveryZipCode,
        city: customer.deliveryCity,
      }
    : customer;
  return joined(
    ', ',
    customer.deliveryCompanyName,
    joined(' ', customer.deliveryFirstName, customer.deliveryLastName),
    street,
    stairway && `Stiege\u00a0${stairway}`,
    floor && `Stock\u00a0${floor}`,
    door && `Tür\u00a0${door}`,
    joined('\u00a0', zipCode, city),
  );
}

export function CardCustomer(props: { customer: Customer; isDelivery: boolean }) {
  const { customer, isDelivery } = props;
  const name = joined(', ', customer.name, customer.companyName);
  if (!name && !customer.phone) return null;
  return (
    <div className={styles.customer}>
      <strong>{name}</strong>
      {isDelivery && <span>{deliveryAddress(customer)}</span>}
      {customer.phone && <a href={`tel:${customer.phone}`}>{customer.phone}</a>}
    </div>
  );
}
