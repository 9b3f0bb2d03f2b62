import type { ComponentProps, ReactNode } from 'react';
import { orderTypeLabels } from '../../shared/format/labels';
import { useShop } from '../../shared/shop/ShopContext';
import { SelectField } from '../../shared/ui/SelectField';
import { TextField } from '../../shared/ui/TextField';
import { draftStore } from '../checkout/draft';
import { selectableAreas } from './destination';
import type { BranchCart } from './useCart';

interface CartFieldProps {
  cart: BranchCart;
  error?: string | boolean;
  hint?: ReactNode;
}

export function OrderTypeField({ cart, ...field }: CartFieldProps) {
  return (
    <SelectField
      {...field}
      name="type"
      label="Bestellart"
      value={cart.type}
      options={cart.branch.orderTypes.map(({ type }) => ({
        value: type,
        label: orderTypeLabels[type],
      }))}
      onValueChange={(type) => cart.update({ type })}
    />
  );
}

/** Shows only for a delivery whose area is the customer's to choose. */
export function DeliveryAreaField({ cart, ...field }: CartFieldProps & { required?: boolean }) {
  const areas = selectableAreas(cart.branch, cart.destination);
  if (cart.type !== 'DELIVERY' || areas.length === 0) return null;
  return (
    <SelectField
      {...field}
      name="deliveryArea"
      label="Liefergebiet"
      value={cart.deliveryArea ?? ''}
      options={areas.map((area) => ({ value: area, label: area }))}
      onValueChange={(deliveryArea) => cart.update({ deliveryArea })}
    />
  );
}

/** Shows only for a delivery from a branch whose areas list postcodes. */
export function ZipCodeField({ cart, ...field }: CartFieldProps & ComponentProps<'input'>) {
  const { isKiosk } = useShop();
  const { destination } = cart;
  if (cart.type !== 'DELIVERY' || !destination) return null;
  return (
    <TextField
      name={destination.field}
      label="PLZ"
      inputMode="numeric"
      autoComplete={isKiosk ? 'off' : 'postal-code'}
      maxLength={10}
      value={destination.typed}
      onChange={({ target }) =>
        draftStore.set({ ...draftStore.get(), [destination.field]: target.value })
      }
      {...field}
    />
  );
}
