import { Text } from '@mantine/core';
import { formatDecimal } from '../../../shared/format/number';
import { optionsOf } from '../../../shared/format/options';
import { isMeasure, unitName } from '../../../shared/format/units';
import { SelectField, SwitchField } from '../../kit/fields/ChoiceFields';
import { DecimalField, MoneyField } from '../../kit/fields/NumberFields';
import type { Field } from '../../kit/form/field';
import { Card, FieldRow } from '../../kit/page/Card';
import { priceModelChoices } from '../labels';
import { unitOptions } from '../units';
import type { ProductValues } from '../values';
import { BranchPriceFields } from './BranchPriceFields';
import { TaxField } from './TaxField';

const measures = unitOptions.filter(({ value }) => isMeasure(value));

export function PriceCard({ form }: { form: Field<ProductValues> }) {
  const { tax, type, unit, isPriceHidden } = form.value;
  const fallback = tax === null ? 'wie MwSt' : `wie MwSt (${formatDecimal(tax)})`;
  return (
    <Card title="Preis und Steuer">
      <FieldRow minWidth={150}>
        <MoneyField field={form.at('price')} label="Bruttopreis" required={!isPriceHidden} />
        <SelectField field={form.at('unit')} label="Preis pro" options={unitOptions} />
        <SelectField
          field={form.at('pricingModel')}
          label="Preisangabe"
          options={optionsOf(priceModelChoices)}
        />
      </FieldRow>
      {!isMeasure(unit) && (
        <FieldRow minWidth={150}>
          <DecimalField
            field={form.at('netContent')}
            label={`Füllmenge pro ${unitName(unit)}`}
            description="Ergibt den Grundpreis, etwa pro kg oder Liter."
            placeholder="keine"
          />
          <SelectField field={form.at('netContentUnit')} label="Maß" options={measures} />
        </FieldRow>
      )}
      <BranchPriceFields form={form} />
      <SwitchField
        field={form.at('isPriceHidden')}
        label="Preis auf Anfrage"
        description="Gäste sehen keinen Preis. Sie tragen ihn nach der Bestellung ein; online bezahlen lässt sie sich nicht."
      />
      {type === 'BUNDLE' ? (
        <Text c="dimmed">
          Ein Paket wird anteilig mit den Steuersätzen seiner Produkte versteuert.
        </Text>
      ) : (
        <FieldRow minWidth={190}>
          <TaxField field={form.at('tax')} label="MwSt" required />
          <TaxField field={form.at('takeawayTax')} label="MwSt Abholung" placeholder={fallback} />
          <TaxField field={form.at('dineInTax')} label="MwSt Vor Ort" placeholder={fallback} />
        </FieldRow>
      )}
    </Card>
  );
}
