import type { Country, CustomerInput } from '../api/schema.generated';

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
