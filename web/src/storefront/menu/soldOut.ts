import { endsToday, formatAppointment } from '../../shared/format/time';
import type { BranchCart } from '../cart/useCart';
import type { MenuProductFragment } from './menu.generated';

/** Says when a sold-out product is back, and how to order it for then. */
export function soldOutReason({ soldOutUntil }: MenuProductFragment, { branch }: BranchCart) {
  if (!soldOutUntil) return 'Leider ausverkauft.';
  const back = endsToday(soldOutUntil, branch.timeZone, new Date())
    ? 'Für heute leider ausverkauft.'
    : `Leider ausverkauft bis ${formatAppointment(soldOutUntil, branch.timeZone)}.`;
  return branch.isPreorderEnabled
    ? `${back} Mit einem späteren Wunschtermin können Sie vorbestellen.`
    : back;
}
