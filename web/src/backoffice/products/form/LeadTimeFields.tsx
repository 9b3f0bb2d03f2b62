import { optionsOf } from '../../../shared/format/options';
import { SelectField, SwitchField } from '../../kit/fields/ChoiceFields';
import { NumberField } from '../../kit/fields/NumberFields';
import type { Field } from '../../kit/form/field';
import { FieldRow } from '../../kit/page/Card';
import { leadTimeLabels } from '../labels';
import type { ProductValues } from '../values';

export function LeadTimeFields({ form }: { form: Field<ProductValues> }) {
  return (
    <>
      <SwitchField
        field={form.at('isLeadTimeEnabled')}
        label="Braucht Vorlaufzeit"
        description="Gäste müssen dann einen Termin wählen, der weit genug entfernt ist."
      />
      {form.value.isLeadTimeEnabled && (
        <FieldRow minWidth={120}>
          <NumberField field={form.at('leadTimeValue')} label="Dauer" emptyValue={0} />
          <SelectField
            field={form.at('leadTimeType')}
            label="Zeiteinheit"
            options={optionsOf(leadTimeLabels)}
          />
        </FieldRow>
      )}
    </>
  );
}
