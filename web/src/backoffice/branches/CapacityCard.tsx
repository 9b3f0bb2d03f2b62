import { orderTypeLabels } from '../../shared/format/labels';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { NumberField } from '../kit/fields/NumberFields';
import type { Field } from '../kit/form/field';
import { Card, FieldRow } from '../kit/page/Card';
import type { BranchCardProps, SlotCapacityValues } from './values';

const blankCapacity: SlotCapacityValues = {
  minutes: 15,
  takeaway: null,
  delivery: null,
  dineIn: null,
};

const limits = [
  { key: 'takeaway', flag: 'isTakeawayEnabled', label: orderTypeLabels.TAKEAWAY },
  { key: 'delivery', flag: 'isDeliveryEnabled', label: orderTypeLabels.DELIVERY },
  { key: 'dineIn', flag: 'isDineInEnabled', label: orderTypeLabels.DINE_IN },
] as const;

export function CapacityCard({ form }: BranchCardProps) {
  const field = form.at('slotCapacity');
  const isLimited = {
    value: field.value !== null,
    set: (isOn: boolean) => field.set(isOn ? blankCapacity : null),
  };
  const capacity = field.value && (field as Field<SlotCapacityValues>);

  return (
    <Card title="Kapazität">
      <SwitchField
        field={isLimited}
        label="Bestellungen je Zeitfenster begrenzen"
        description="Volle Zeitfenster werden nicht mehr angeboten. Bestellungen ohne Termin zählen im laufenden. Am Telefon können Sie trotzdem weitere annehmen."
      />
      {capacity && (
        <>
          <NumberField
            field={capacity.at('minutes')}
            label="Länge eines Zeitfensters"
            description="In 5-Minuten-Schritten, ab Mitternacht gezählt."
            unit="Min."
            emptyValue={blankCapacity.minutes}
          />
          <FieldRow minWidth={140}>
            {limits
              .filter(({ key, flag }) => form.value[flag] || capacity.at(key).error)
              .map(({ key, label }) => (
                <NumberField
                  key={key}
                  field={capacity.at(key)}
                  label={`Plätze für ${label}`}
                  placeholder="Unbegrenzt"
                />
              ))}
          </FieldRow>
        </>
      )}
    </Card>
  );
}
