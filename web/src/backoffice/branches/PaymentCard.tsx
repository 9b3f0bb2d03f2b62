import { Anchor, Divider, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { useStaff } from '../session/staff';
import { TipChoice } from './TipChoice';
import type { BranchCardProps } from './values';

const paymentMethods = [
  { key: 'Cash', label: 'Barzahlung', description: 'Bei der Übergabe.' },
  { key: 'ATMCard', label: 'Bankomatkarte', description: 'Bei der Übergabe, an Ihrem Terminal.' },
  { key: 'HydroAGVoucher', label: 'Hydro AG Gutschein', description: 'Bei der Übergabe.' },
  { key: 'Datatrans', label: 'Datatrans', description: 'Online, beim Bestellen.' },
  { key: 'Stripe', label: 'Stripe', description: 'Online, beim Bestellen.' },
] as const;

export function PaymentCard({ form }: BranchCardProps) {
  const { shop } = useStaff();
  return (
    <Card title="Zahlungsarten">
      {paymentMethods.map(({ key, label, description }) => {
        const field = form.at(`is${key}Enabled`);
        const isAllowed = shop[`enable${key}`] && (key === 'Cash' || shop[`enablePlugin${key}`]);
        return (
          <div key={key}>
            <SwitchField field={field} label={label} description={description} />
            {field.value && !isAllowed && (
              <Text size="xs" c="var(--color-warning)" ml={50} mt={2}>
                Wird erst angeboten, wenn es auch in den{' '}
                <Anchor component={Link} to="/settings/payment" underline="always">
                  Einstellungen
                </Anchor>{' '}
                eingeschaltet ist.
              </Text>
            )}
          </div>
        );
      })}
      <Divider />
      <TipChoice field={form.at('isTipEnabled')} />
    </Card>
  );
}
