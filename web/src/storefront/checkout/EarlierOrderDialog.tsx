import { Button } from '../../shared/ui/Button';
import { Dialog } from '../../shared/ui/Dialog';

export function EarlierOrderDialog({
  onShow,
  onClose,
}: {
  onShow: () => void;
  onClose: () => void;
}) {
  return (
    <Dialog
      title="Bereits bestellt"
      size="sm"
      onClose={onClose}
      footer={<Button onClick={onShow}>Bestellung ansehen</Button>}
    >
      Ihr voriger Versuch ist trotz der Fehlermeldung bei uns angekommen. Was Sie danach geändert
      haben, ist darin nicht enthalten. Wenn Sie noch einmal abschicken, entsteht eine zweite
      Bestellung.
    </Dialog>
  );
}
