import { useEffect, useState, useSyncExternalStore } from 'react';
import { Stage } from '../../shared/signage/Stage';
import { ErrorBoundary } from '../../shared/ui/ErrorBoundary';
import { Connection, forgetShow, type Show } from './connection';
import { keepOffline } from './offline';
import { Pairing } from './Pairing';
import { Player } from './Player';
import styles from './Screen.module.css';
import { useUnattended } from './useUnattended';

const STORE_RETRY_MS = 5 * 60_000;
const RESTART_MS = 30_000;

const connection = new Connection();

/** The page that a TV opens. */
export function Screen() {
  const { show, isOffline } = useSyncExternalStore(connection.subscribe, connection.getState);
  const isStored = useOfflineCopy(show, isOffline);
  useUnattended();

  return (
    <main className={styles.screen} data-stored={isStored}>
      <Stage branding={show?.branding} orientation={show?.orientation}>
        {(isPortrait) => (
          <ErrorBoundary fallback={<Restart />}>
            {show && !show.pairingCode ? (
              <Player show={show} isPortrait={isPortrait} />
            ) : (
              <Pairing show={show} isOffline={isOffline} />
            )}
          </ErrorBoundary>
        )}
      </Stage>
    </main>
  );
}

/** Stores each show until that has worked, and says whether this one is. */
function useOfflineCopy(show: Show | undefined, isOffline: boolean): boolean {
  const [stored, setStored] = useState<Show>();
  useEffect(() => {
    if (!show || show === stored || isOffline) return;
    const store = () => void keepOffline(show).then((isDone) => isDone && setStored(show));
    const timer = setInterval(store, STORE_RETRY_MS);
    store();
    return () => clearInterval(timer);
  }, [show, stored, isOffline]);
  return show !== undefined && show === stored;
}

/** Nobody is there to reload a TV. What it remembered may be the cause, so that goes. */
function Restart() {
  useEffect(() => {
    const timer = setTimeout(() => {
      forgetShow();
      window.location.reload();
    }, RESTART_MS);
    return () => clearTimeout(timer);
  }, []);
  return null;
}
