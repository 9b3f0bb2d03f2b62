import { countryLabels } from '../../shared/format/labels';
import { optionsOf } from '../../shared/format/options';
import type { CustomerValues } from '../../shared/shop/customer';
import { CheckboxField, SelectField } from '../kit/fields/ChoiceFields';
import { TextField } from '../kit/fields/TextField';
import type { Field } from '../kit/form/field';
import { FieldRow } from '../kit/page/Card';

type TextName = {
  [Name in keyof CustomerValues]: string extends CustomerValues[Name] ? Name : never;
}[keyof CustomerValues];

interface CustomerFieldsProps {
  field: Field<CustomerValues>;
  hasAddress: boolean;
  isDelivery: boolean;
}

export function CustomerFields({ field, hasAddress, isDelivery }: CustomerFieldsProps) {
  const text = (name: TextName, label: string, type = 'text') => (
    <TextField field={field.at(name)} label={label} type={type} autoComplete="off" />
  );
  const country = (name: 'country' | 'deliveryCountry', label: string) => (
    <SelectField field={field.at(name)} label={label} options={optionsOf(countryLabels)} />
  );
  return (
    <>
      <FieldRow minWidth={130}>
        {text('firstName', 'Vorname')}
        {text('lastName', 'Nachname')}
      </FieldRow>
      <FieldRow>
        {text('phone', 'Telefon', 'tel')}
        {text('email', 'E-Mail', 'email')}
      </FieldRow>
      {hasAddress && (
        <>
          {text('street', 'Straße und Hausnummer')}
          <FieldRow minWidth={80}>
            {text('stairway', 'Stiege')}
            {text('floor', 'Stock')}
            {text('door', 'Tür')}
          </FieldRow>
          <FieldRow minWidth={120}>
            {text('zipCode', 'PLZ')}
            {text('city', 'Ort')}
            {country('country', 'Land')}
          </FieldRow>
        </>
      )}
      <CheckboxField field={field.at('isCompany')} label="Firma" />
      {field.value.isCompany && (
        <FieldRow>
          {text('companyName', 'Firmenname')}
          {text('vatNo', 'UID-Nummer')}
        </FieldRow>
      )}
      {isDelivery && (
        <CheckboxField
          field={field.at('isDeliveryAddressDifferent')}
          label="Abweichende Lieferadresse"
        />
      )}
      {isDelivery && field.value.isDeliveryAddressDifferent && (
        <>
          <FieldRow minWidth={130}>
            {text('deliveryFirstName', 'Vorname (Lieferung)')}
            {text('deliveryLastName', 'Nachname (Lieferung)')}
            {text('deliveryCompanyName', 'Firma (Lieferung)')}
          </FieldRow>
          {text('deliveryStreet', 'Straße und Hausnummer (Lieferung)')}
          <FieldRow minWidth={120}>
            {text('deliveryStairway', 'Stiege (Lieferung)')}
            {text('deliveryFloor', 'Stock (Lieferung)')}
            {text('deliveryDoor', 'Tür (Lieferung)')}
          </FieldRow>
          <FieldRow minWidth={120}>
            {text('deliveryZipCode', 'PLZ (Lieferung)')}
            {text('deliveryCity', 'Ort (Lieferung)')}
            {country('deliveryCountry', 'Land (Lieferung)')}
          </FieldRow>
        </>
      )}
    </>
  );
}
