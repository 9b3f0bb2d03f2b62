import type { ReactNode } from 'react';
import { areaCovering, hasZipCodes } from '../../../shared/delivery/zipCodes';
import { orderTypeLabels } from '../../../shared/format/labels';
import { SelectField } from '../../kit/fields/ChoiceFields';
import type { Field } from '../../kit/form/field';
import { Card, FieldRow } from '../../kit/page/Card';
import { AppointmentField } from '../AppointmentField';
import { destinationOf, type cartOf, type EntryBranch, type EntryValues } from './entry';

interface EntryHandoverProps {
  form: Field<EntryValues>;
  cart: ReturnType<typeof cartOf>;
  offered?: EntryBranch | null;
  timeZone: string;
  branchField: ReactNode;
}

/** Where, how and when the customer gets the order. */
export function EntryHandover({ form, cart, offered, timeZone, branchField }: EntryHandoverProps) {
  const types = offered?.orderTypes.map(({ type }) => type) ?? [cart.type];
  const { deliveryAreas = [], tables = [] } = offered ?? {};
  return (
    <Card title="Übergabe">
      <FieldRow>
        {branchField}
        <SelectField
          field={{ ...form.at('type'), value: cart.type }}
          label="Bestellart"
          options={types.map((value) => ({ value, label: orderTypeLabels[value] }))}
        />
        {cart.type === 'DELIVERY' && deliveryAreas.length > 0 && (
          <SelectField
            field={{ ...form.at('deliveryArea'), value: cart.deliveryArea }}
            label="Liefergebiet"
            disabled={areaCovering(deliveryAreas, destinationOf(form.value)) !== undefined}
            options={[
              ...(deliveryAreas.some(hasZipCodes) ? [{ value: null, label: 'Nach PLZ' }] : []),
              ...deliveryAreas.map(({ area }) => ({ value: area, label: area })),
            ]}
          />
        )}
        {cart.type === 'DINE_IN' && tables.length > 0 && (
          <SelectField
            field={form.at('tableId')}
            label="Tisch"
            options={tables.map(({ id, identifier }) => ({ value: id, label: identifier }))}
          />
        )}
      </FieldRow>
      <AppointmentField field={form.at('appointment')} timeZone={timeZone} />
    </Card>
  );
}
