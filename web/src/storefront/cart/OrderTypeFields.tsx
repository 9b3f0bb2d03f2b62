import type { ReactNode } from 'react';
import { orderTypeLabels } from '../../shared/format/labels';
import { SelectField } from '../../shared/ui/SelectField';
import type { BranchCart } from './useCart';

interface CartFieldProps {
  cart: BranchCart;
  error?: string;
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

/** Shows only for a delivery from a branch that has areas. */
export function DeliveryAreaField({ cart, ...field }: CartFieldProps & { required?: boolean }) {
  if (cart.type !== 'DELIVERY' || cart.deliveryArea === null) return null;
  return (
    <SelectField
      {...field}
      name="deliveryArea"
      label="Liefergebiet"
      value={cart.deliveryArea}
      options={cart.branch.deliveryAreas.map(({ area }) => ({ value: area, label: area }))}
      onValueChange={(deliveryArea) => cart.update({ deliveryArea })}
    />
  );
}
