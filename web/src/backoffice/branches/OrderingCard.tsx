import { Divider } from '@mantine/core';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { Card } from '../kit/page/Card';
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
