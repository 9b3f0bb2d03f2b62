import { IconCalendarTime } from '@tabler/icons-react';
import { Suspense, useState } from 'react';
import { formatAppointment } from '../../shared/format/time';
import { lazyComponent } from '../../shared/ui/lazyComponent';
import { PickerField } from '../../shared/ui/PickerField';
import type { BranchCart } from '../cart/useCart';

const AppointmentDialog = lazyComponent(() => import('./AppointmentDialog'), 'AppointmentDialog');

interface AppointmentFieldProps {
  cart: BranchCart;
  isRequired: boolean;
  error?: string;
}

/** Shows a cart's appointment, and opens the pickers to change it. */
export function AppointmentField({ cart, isRequired, error }: AppointmentFieldProps) {
  const [isOpen, setIsOpen] = useState(false);
  const { identifier, timeZone } = cart.branch;
  const productIds = [...new Set(cart.lines.map(({ product }) => product.id))];
  const options = cart.lines.flatMap(({ product, parts }) =>
    parts.flatMap(({ name: part, options: chosen }) =>
      chosen.map(({ name }) => ({ productId: product.id, part, option: name })),
    ),
  );
  const prompt = isRequired ? 'Termin wählen' : 'So bald wie möglich';

  return (
    <>
      <PickerField
        name="appointment"
        label="Wunschtermin"
        icon={<IconCalendarTime />}
        value={cart.appointment ? formatAppointment(cart.appointment, timeZone) : prompt}
        required={isRequired}
        error={error}
        onClick={() => setIsOpen(true)}
      />
      <Suspense>
        {isOpen && (
          <AppointmentDialog
            input={{ branch: identifier, type: cart.type, productIds, options }}
            timeZone={timeZone}
            value={cart.appointment}
            onSave={(appointment) => {
              cart.update({ appointment });
              setIsOpen(false);
            }}
            onClose={() => setIsOpen(false)}
          />
        )}
      </Suspense>
    </>
  );
}
