import { Text } from '@mantine/core';
import type { PriceModel, Unit } from '../../../shared/api/schema.generated';
import { formatDecimal } from '../../../shared/format/number';
import { optionsOf } from '../../../shared/format/options';
import { unitName, units, unitSymbol } from '../../../shared/format/units';
import { SelectField } from '../../kit/fields/ChoiceFields';
import { ListField } from '../../kit/fields/ListField';
import { DecimalField } from '../../kit/fields/NumberFields';
import type { Binding, Field } from '../../kit/form/field';
import { Card, FieldRow } from '../../kit/page/Card';
import { priceModelChoices } from '../labels';
import { factor, unitOptions } from '../units';
import type { AlternativeUnit, ProductValues } from '../values';

export function UnitsCard({ form }: { form: Field<ProductValues> }) {
  const { unit: own, alternativeUnits, defaultUnit } = form.value;
  const listed = [own, ...alternativeUnits.map(({ unit }) => unit)];
  const sold = unitOptions.filter(({ value }) => listed.includes(value) || factor(value, own));

  const newUnit = (): AlternativeUnit => ({
    unit: units.find((unit) => !listed.includes(unit)) ?? own,
    ratio: null,
    minimumQuantity: null,
    maximumQuantity: null,
    quantityStepSize: null,
    calculationModel: 'FIXED',
  });

  return (
    <Card
      title="Mengen und Einheiten"
      description="Bestellbar sind die Mindestmenge und jeder Schritt darüber. Für Gewogenes passt die Summe „Ungefähr“."
    >
      <Limits unit={own} at={(name) => form.at(name)} model={form.at('calculationModel')} />
      <ListField
        field={form.at('alternativeUnits')}
        label="Weitere Einheiten"
        addLabel="Weitere Einheit"
        newItem={newUnit}
        itemName={({ unit }) => `Einheit ${unitName(unit)}`}
      >
        {(alternative) => <AlternativeFields field={alternative} own={own} />}
      </ListField>
      <FieldRow>
        <SelectField
          field={form.at('defaultUnit')}
          label="Vorgewählte Einheit"
          options={[{ value: null, label: `Wie der Preis (${unitName(own)})` }, ...sold]}
        />
        <DecimalField
          field={form.at('defaultQuantity')}
          label="Vorgewählte Menge"
          placeholder="Mindestmenge"
          unit={unitSymbol(defaultUnit ?? own)}
        />
      </FieldRow>
    </Card>
  );
}

function AlternativeFields({ field, own }: { field: Field<AlternativeUnit>; own: Unit }) {
  const { unit } = field.value;
  const fixedRatio = factor(unit, own);
  return (
    <>
      <FieldRow>
        <SelectField field={field.at('unit')} label="Einheit" options={unitOptions} />
        {fixedRatio ? (
          <Text c="dimmed" mt="auto" mb={8}>
            1 {unitSymbol(unit)} = {formatDecimal(fixedRatio)} {unitSymbol(own)}
          </Text>
        ) : (
          <DecimalField
            field={field.at('ratio')}
            label={`1 ${unitSymbol(unit)} entspricht`}
            unit={unitSymbol(own)}
            places={6}
            required
          />
        )}
      </FieldRow>
      <Limits unit={unit} at={(name) => field.at(name)} model={field.at('calculationModel')} />
    </>
  );
}

interface LimitsProps {
  unit: Unit;
  at: (name: 'minimumQuantity' | 'maximumQuantity' | 'quantityStepSize') => Binding<string | null>;
  model: Binding<PriceModel>;
}

function Limits({ unit, at, model }: LimitsProps) {
  const symbol = unitSymbol(unit);
  const step = at('quantityStepSize');
  return (
    <FieldRow minWidth={120}>
      <DecimalField
        field={at('minimumQuantity')}
        label="Mindestmenge"
        unit={symbol}
        placeholder={formatDecimal(step.value ?? '1')}
      />
      <DecimalField field={step} label="Schrittweite" unit={symbol} placeholder="1" />
      <DecimalField
        field={at('maximumQuantity')}
        label="Höchstmenge"
        unit={symbol}
        placeholder="keine"
      />
      <SelectField field={model} label="Summe" options={optionsOf(priceModelChoices)} />
    </FieldRow>
  );
}
