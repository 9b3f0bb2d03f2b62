import { Button } from '../../shared/ui/Button';
import { Dialog } from '../../shared/ui/Dialog';
import { useIdle } from './useIdle';

/** Watches for a guest who has left, and asks before their order is thrown away. */
export function IdleWarning({ onIdle }: { onIdle: () => void }) {
  const { secondsLeft, stay } = useIdle(onIdle);
  if (secondsLeft === null) return null;
  return (
    <Dialog
      title="Sind Sie noch da?"
      size="sm"
      onClose={stay}
      footer={
        <>
          <Button variant="secondary" size="lg" onClick={onIdle}>
            Beenden
          </Button>
          <Button size="lg" onClick={stay}>
            Ich bin noch da
          </Button>
        </>
      }
    >
      In {secondsLeft === 1 ? 'einer Sekunde' : `${secondsLeft} Sekunden`} löschen wir Ihren
      Warenkorb und Ihre Eingaben.
    </Dialog>
  );
}
