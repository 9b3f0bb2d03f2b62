import { IconCash, IconCreditCard, IconLock, IconTicket } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PaymentMethod } from '../../shared/api/schema.generated';
import { isCoveredByCoupon } from '../../shared/format/adjustments';
import { paymentMethodLabels } from '../../shared/format/labels';
import { Card } from '../../shared/ui/Card';
import { ChoiceGroup, Radio } from '../../shared/ui/Choice';
import { Notice } from '../../shared/ui/Notice';
import type { TotalsFragment } from '../receipt/Totals.generated';
import styles from './Checkout.module.css';

interface PaymentSectionProps {
  methods: readonly PaymentMethod[];
  value: PaymentMethod | null;
  error?: string;
  /** Why there is no method, where the server knows. */
  obstacle?: string;
  pricing?: TotalsFragment;
  onChange: (method: PaymentMethod) => void;
}

const onHandover = 'Sie bezahlen bei der Übergabe.';
const online = {
  icon: <IconLock aria-hidden />,
  hint: 'Sie werden zur sicheren Zahlung weitergeleitet.',
};

const details: Record<PaymentMethod, { icon: ReactNode; hint: string }> = {
  CASH: { icon: <IconCash aria-hidden />, hint: onHandover },
  ATM_CARD: { icon: <IconCreditCard aria-hidden />, hint: onHandover },
  HYDRO_AG_VOUCHER: { icon: <IconTicket aria-hidden />, hint: onHandover },
  DATATRANS: online,
  STRIPE: online,
};

export function PaymentSection(props: PaymentSectionProps) {
  const { methods, value, error, obstacle, pricing, onChange } = props;
  if (pricing && isCoveredByCoupon(pricing)) {
    return (
      <Card title="Zahlungsart">
        <p>Ihr Gutschein deckt alles ab. Es ist nichts zu bezahlen.</p>
      </Card>
    );
  }
  return (
    <Card>
      <ChoiceGroup
        label={<h2 className={styles.legend}>Zahlungsart</h2>}
        error={obstacle ? undefined : error}
      >
        {methods.map((method) => (
          <Radio
            key={method}
            name="paymentMethod"
            label={paymentMethodLabels[method]}
            aside={details[method].icon}
            hint={details[method].hint}
            checked={method === value}
            onChange={() => onChange(method)}
          />
        ))}
        {methods.length === 0 && (
          <Notice tone="warning">
            {obstacle ?? 'Für diese Bestellung steht keine Zahlungsart zur Verfügung.'}
          </Notice>
        )}
      </ChoiceGroup>
    </Card>
  );
}
