import { Radio, Stack } from '@mantine/core';
import { orderTypeLabels } from '../../shared/format/labels';
import { optionsOf } from '../../shared/format/options';
import { Notice } from '../../shared/ui/Notice';
import { SelectField, SwitchField } from '../kit/fields/ChoiceFields';
import { NumberField } from '../kit/fields/NumberFields';
import type { Binding } from '../kit/form/field';
import { Card } from '../kit/page/Card';
import { SettingsPage } from './SettingsPage';
import { TipSettings } from './TipSettings';

const orderTypes = [{ value: null, label: 'Keine Vorgabe' }, ...optionsOf(orderTypeLabels)];

export function OrderingSettings() {
  return (
    <SettingsPage title="Bestellvorgang">
      {({ bind }) => (
        <>
          <Card title="Bestellbutton">
            <ButtonWording {...bind('usePaymentObligationLabel')} />
            <Notice title="Warum wir „Zahlungspflichtig bestellen“ empfehlen">
              Nach dem Verbraucherrecht der EU muss der Button eindeutig sagen, dass die Bestellung
              etwas kostet (Österreich: § 8 FAGG, Deutschland: § 312j BGB). Sonst sind Kunden unter
              Umständen nicht an ihre Bestellung gebunden. Ob das für Ihren Betrieb gilt, klärt Ihre
              Rechtsberatung.
            </Notice>
          </Card>
          <Card title="Für Kunden">
            <SelectField
              {...bind('defaultDeliveryMethod')}
              options={orderTypes}
              description="Gilt, bis Kunden selbst wählen, und nur in Filialen, die sie anbieten."
            />
            <SwitchField
              {...bind('disableTickets')}
              description="Kunden sehen dann keine Nummer, mit der Sie sie aufrufen könnten."
            />
          </Card>
          <TipSettings bind={bind} />
          <Card title="Für Ihr Team">
            <NumberField
              {...bind('missedOrderMinutes')}
              unit="Min."
              emptyValue={10}
              description="So lange darf eine Bestellung während der Öffnungszeiten unbestätigt bleiben."
            />
          </Card>
        </>
      )}
    </SettingsPage>
  );
}

function ButtonWording({ field, label }: { field: Binding<boolean>; label: string }) {
  return (
    <Radio.Group
      label={label}
      value={String(field.value)}
      onChange={(value) => field.set(value === 'true')}
    >
      <Stack gap="xs" mt="xs">
        <Radio
          value="true"
          label="„Zahlungspflichtig bestellen“ (empfohlen)"
          description="Bei Vorbestellungen: „Zahlungspflichtig vorbestellen“"
        />
        <Radio
          value="false"
          label="„Bestellung abschicken“"
          description="Bei Vorbestellungen: „Vorbestellung abschicken“"
        />
      </Stack>
    </Radio.Group>
  );
}
