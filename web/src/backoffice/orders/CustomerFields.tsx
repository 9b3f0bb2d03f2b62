import type { Country, CustomerInput } from '../../shared/api/schema.generated';
import { countryLabels } from '../../shared/format/labels';
import { CheckboxField, optionsOf, SelectField } from '../kit/fields/ChoiceFields';
import { TextField } from '../kit/fields/TextField';
import type { Field } from '../kit/form/field';
import { FieldRow } from '../kit/page/Card';

export type CustomerValues = { [Name in keyof CustomerInput]-?: NonNullable<CustomerInput[Name]> };

type TextName = {
  [Name in keyof CustomerValues]: string extends CustomerValues[Name] ? Name : never;
}[keyof CustomerValues];

export function newCustomer(country: Country): CustomerValues {
  return {
    firstName: '',
    lastName: '',
    email: '',
    phone: '',
    isCompany: false,
    companyName: '',
    vatNo: '',
    street: '',
    floor: '',
    stairway: '',
    door: '',
    zipCode: '',
    city: '',
    country,
    isDeliveryAddressDifferent: false,
    isDeliveryCompany: false,
    deliveryCompanyName: '',
    deliveryFirstName: '',
    deliveryLastName: '',
    deliveryStreet: '',
    deliveryFloor: '',
    deliveryStairway: '',
    deliveryDoor: '',
    deliveryZipCode: '',
    deliveryCity: '',
    deliveryCountry: country,
  };
}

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

/** Leaves out what the form hides, and whatever else a stored customer holds. */
export function customerInput(values: CustomerValues): CustomerValues {
  const names = Object.keys(newCustomer(values.country)) as (keyof CustomerValues)[];
  const input = Object.fromEntries(names.map((name) => [name, values[name]])) as CustomerValues;
  return {
    ...input,
    ...(!values.isCompany && { companyName: '', vatNo: '' }),
    isDeliveryCompany: values.deliveryCompanyName !== '',
  };
}
