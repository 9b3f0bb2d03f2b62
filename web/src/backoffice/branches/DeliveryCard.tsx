import { Divider } from '@mantine/core';
import { CheckboxField, SwitchField } from '../kit/fields/ChoiceFields';
import { ListField } from '../kit/fields/ListField';
import { MoneyField, PercentField } from '../kit/fields/NumberFields';
import { TextField } from '../kit/fields/TextField';
import type { Field } from '../kit/form/field';
import { Card, FieldRow } from '../kit/page/Card';
import { BranchHours } from './HoursCard';
import type { BranchCardProps, DeliveryAreaValues } from './values';
import { ZipCodesField } from './ZipCodesField';

const blankArea: DeliveryAreaValues = {
  area: '',
  price: '0',
  tax: '0',
  free: false,
  freeFromOrderValue: null,
  minimumOrderValue: null,
  zipCodes: [],
};

export function DeliveryCard({ form }: BranchCardProps) {
  const areas = form.at('deliveryAreas');
  return (
    <Card
      title="Liefergebiete und Lieferzeiten"
      description="Die Postleitzahl der Lieferadresse bestimmt das Gebiet. Gebiete ohne Postleitzahlen wählen Gäste selbst. Der Mindestbestellwert zählt ohne Liefergebühr."
    >
      <ListField
        field={areas}
        label="Liefergebiete"
        addLabel="Liefergebiet"
        newItem={() => ({ ...(areas.value.at(-1) ?? blankArea), area: '', zipCodes: [] })}
        itemName={(_, index) => `Liefergebiet ${index + 1}`}
      >
        {(area) => <AreaFields area={area} />}
      </ListField>
      <Divider />
      <SwitchField
        field={form.at('isDeliveryHoursEnabled')}
        label="Eigene Lieferzeiten"
        description="Sonst wird während der Öffnungszeiten geliefert."
      />
      {form.value.isDeliveryHoursEnabled && (
        <BranchHours form={form} name="deliveryHours" label="Lieferzeiten" />
      )}
    </Card>
  );
}

function AreaFields({ area }: { area: Field<DeliveryAreaValues> }) {
  return (
    <>
      <FieldRow>
        <TextField field={area.at('area')} label="Gebiet" placeholder="PLZ oder Ort" required />
        <MoneyField
          field={area.at('minimumOrderValue')}
          label="Mindestbestellwert"
          placeholder="Keiner"
        />
      </FieldRow>
      <ZipCodesField field={area.at('zipCodes')} />
      {!area.value.free && (
        <FieldRow minWidth={110}>
          <MoneyField field={area.at('price')} label="Liefergebühr" emptyValue="0" />
          <PercentField field={area.at('tax')} label="Davon MwSt." emptyValue="0" />
          <MoneyField
            field={area.at('freeFromOrderValue')}
            label="Kostenlos über"
            placeholder="Nie"
          />
        </FieldRow>
      )}
      <CheckboxField field={area.at('free')} label="Immer kostenlos liefern" />
    </>
  );
}
