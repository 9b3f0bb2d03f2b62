import type { Country, CustomerInput } from '../../shared/api/schema.generated';

export type CustomerValues = { [Name in keyof CustomerInput]-?: NonNullable<CustomerInput[Name]> };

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
