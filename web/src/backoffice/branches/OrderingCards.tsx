import { Anchor, Divider, Table, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { orderTypeLabels } from '../../shared/format/labels';
import { CheckboxField, SwitchField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
import { useStaff } from '../session/staff';
import { TipChoice } from './TipChoice';
import type { BranchCardProps } from './values';

export function OrderingCard({ form }: BranchCardProps) {
  return (
    <Card title="Bestellarten">
      <SwitchField
        field={form.at('isTakeawayEnabled')}
        label="Takeaway"
        description="Die Bestellung wird in der Filiale abgeholt."
      />
      <SwitchField
        field={form.at('isDeliveryEnabled')}
        label="Lieferung"
        description="Sie liefern an eine Adresse. Gebiete, Gebühren und Zeiten folgen darunter."
      />
      <SwitchField
        field={form.at('isDineInEnabled')}
        label="Dine In"
        description="Gäste bestellen im Lokal und essen dort."
      />
      {form.value.isDineInEnabled && (
        <SwitchField
          ml={50}
          field={form.at('isTableSelectionEnabled')}
          label="Tischauswahl"
          description="Gäste geben ihren Tisch an. Legen Sie dafür Tische an."
        />
      )}
      <Divider />
      <SwitchField
        field={form.at('isPreorderEnabled')}
        label="Vorbestellungen"
        description="Auch wenn geschlossen ist, kann für einen späteren Termin bestellt werden."
      />
      <SwitchField
        field={form.at('isAppointmentRequired')}
        label="Termin verpflichtend"
        description="Jede Bestellung braucht einen Wunschtermin; „so bald wie möglich“ entfällt."
      />
      <SwitchField
        field={form.at('isQuotationRequired')}
        label="Nur auf Angebot"
        description="Statt zu bestellen, schickt die Kundschaft eine Anfrage, und Sie antworten mit einem Angebot. Passend für Catering."
      />
    </Card>
  );
}

const orderTypes = [
  { key: 'Takeaway', label: orderTypeLabels.TAKEAWAY },
  { key: 'Delivery', label: orderTypeLabels.DELIVERY },
  { key: 'DineIn', label: orderTypeLabels.DINE_IN },
] as const;

const details = [
  { key: 'Email', label: 'E-Mail' },
  { key: 'Phone', label: 'Telefon' },
  { key: 'Address', label: 'Adresse' },
] as const;

export function RequiredDetailsCard({ form }: BranchCardProps) {
  const offered = orderTypes.filter(({ key }) => form.value[`is${key}Enabled`]);
  if (offered.length === 0) return null;
  return (
    <Card
      title="Pflichtangaben"
      description="Was beim Bestellen neben dem Namen angegeben werden muss. Ohne E-Mail-Adresse gibt es keine Bestätigung per E-Mail."
    >
      <Table layout="fixed" horizontalSpacing={0}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w="31%">Bestellart</Table.Th>
            {details.map(({ key, label }) => (
              <Table.Th key={key}>{label}</Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {offered.map((type) => (
            <Table.Tr key={type.key}>
              <Table.Th scope="row" fw={400}>
                {type.label}
              </Table.Th>
              {details.map(({ key, label }) => (
                <Table.Td key={key}>
                  <CheckboxField
                    field={form.at(`is${type.key}${key}Required`)}
                    aria-label={`${type.label}: ${label} verlangen`}
                  />
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Card>
  );
}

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
