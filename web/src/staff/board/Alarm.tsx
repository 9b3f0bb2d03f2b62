import { Button, Portal } from '@mantine/core';
import { IconBellRinging, IconVolumeOff } from '@tabler/icons-react';
import styles from './Board.module.css';
import { unlockSound, useChime } from './chime';
import type { Call } from './useCalls';

interface AlarmProps {
  calls: Call[];
  hasSound: boolean;
  onAcknowledge: () => void;
}

/** Rings for the orders that call, and says so where the browser will not let it. */
export function Alarm({ calls, hasSound, onAcknowledge }: AlarmProps) {
  const { isBlocked } = useChime(hasSound && calls.length > 0);
  const [first] = calls;
  return (
    <>
      {hasSound && isBlocked && (
        <button type="button" className={styles.silent} onClick={unlockSound}>
          <IconVolumeOff size={24} aria-hidden />
          <span>
            <strong>Der Browser blockiert den Ton.</strong> Zum Einschalten hier tippen.
          </span>
        </button>
      )}
      <Portal>
        <div role="status" aria-label="Neuigkeiten" className={styles.alarm}>
          {first && (
            <div>
              <IconBellRinging size={28} aria-hidden />
              {calls.length === 1
                ? `${first.reason}: Nr. ${first.order.ticketNumber}`
                : `${calls.length} Bestellungen warten`}
              <Button size="md" variant="white" color="dark" onClick={onAcknowledge}>
                Gesehen
              </Button>
            </div>
          )}
        </div>
      </Portal>
    </>
  );
}
