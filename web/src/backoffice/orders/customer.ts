import { newCustomer, type CustomerValues } from '../../shared/shop/customer';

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
