import { Button } from '../../shared/ui/Button';
import { Dialog } from '../../shared/ui/Dialog';

interface EarlierOrderDialogProps {
  /** Whether it came about on a payment page, rather than by an attempt that seemed to fail. */
  isPayment: boolean;
  onShow: () => void;
  onClose: () => void;
}

export function EarlierOrderDialog({ isPayment, onShow, onClose }: EarlierOrderDialogProps) {
  return (
    <Dialog
      title="Bereits bestellt"
      size="sm"
      onClose={onClose}
      footer={<Button onClick={onShow}>Bestellung ansehen</Button>}
    >
      {isPayment
        ? 'Ihre vorige Zahlung ist bei uns eingegangen oder unterwegs.'
        : 'Ihr voriger Versuch ist trotz der Fehlermeldung bei uns angekommen.'}{' '}
      Was Sie danach geändert haben, ist darin nicht enthalten. Wenn Sie noch einmal abschicken,
      entsteht eine zweite Bestellung.
    </Dialog>
  );
}
