type Part = 'Street' | 'Stairway' | 'Floor' | 'Door' | 'ZipCode' | 'City';
type Address = Record<Uncapitalize<Part>, string>;
type DeliveryAddress = Record<`delivery${Part | 'CompanyName' | 'FirstName' | 'LastName'}`, string>;

export const joined = (separator: string, ...texts: string[]) =>
  texts.filter(Boolean).join(separator);

/** A customer's own address, as on an envelope. */
export function addressLines({ street, stairway, floor, door, zipCode, city }: Address): string[] {
  const entrance = joined(
    ', ',
    stairway && `Stiege\u00a0${stairway}`,
    floor && `Stock\u00a0${floor}`,
    door && `Tür\u00a0${door}`,
  );
  return [street, entrance, joined('\u00a0', zipCode, city)].filter(Boolean);
}

/** The other address that a customer has a delivery brought to, with its recipient. */
export function deliveryAddressLines(customer: DeliveryAddress): string[] {
  return [
    customer.deliveryCompanyName,
    joined(' ', customer.deliveryFirstName, customer.deliveryLastName),
    ...addressLines({
      street: customer.deliveryStreet,
      stairway: customer.deliveryStairway,
      floor: customer.deliveryFloor,
      door: customer.deliveryDoor,
      zipCode: customer.deliveryZipCode,
      city: customer.deliveryCity,
    }),
  ].filter(Boolean);
}
