import { phoneUrl } from '../../shared/format/contact';
import { addressLines, deliveryAddressLines, joined } from '../orders/address';
import type { BoardOrderFragment as Order } from './desk.generated';
import styles from './OrderCard.module.css';

type Customer = NonNullable<Order['customer']>;

export function CardCustomer(props: { customer: Customer; isDelivery: boolean }) {
  const { customer, isDelivery } = props;
  const name = joined(', ', customer.name, customer.companyName);
  if (!name && !customer.phone) return null;
  const lines = customer.isDeliveryAddressDifferent ? deliveryAddressLines : addressLines;
  return (
    <div className={styles.customer}>
      <strong>{name}</strong>
      {isDelivery && <span>{lines(customer).join(', ')}</span>}
      {customer.phone && <a href={phoneUrl(customer.phone)}>{customer.phone}</a>}
    </div>
  );
}
