import { IconCash, IconCreditCard, IconLock, IconTicket } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PaymentMethod } from '../../shared/api/schema.generated';
import { paymentMethodLabels } from '../../shared/format/labels';
import { Card } from '../../shared/ui/Card';
import { ChoiceGroup, Radio } from '../../shared/ui/Choice';
import { Notice } from '../../shared/ui/Notice';
import styles from './Checkout.module.css';

interface PaymentSectionProps {
  methods: readonly PaymentMethod[];
  value: PaymentMethod | null;
  error?: string;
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

export function PaymentSection({ methods, value, error, onChange }: PaymentSectionProps) {
  return (
    <Card>
      <ChoiceGroup label={<h2 className={styles.legend}>Zahlungsart</h2>} error={error}>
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
            Für diese Bestellung steht keine Zahlungsart zur Verfügung.
          </Notice>
        )}
      </ChoiceGroup>
    </Card>
  );
}
