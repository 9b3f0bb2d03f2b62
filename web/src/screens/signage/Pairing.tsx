import { lookStyle } from '../../shared/signage/looks';
import { ShopMark } from '../../shared/signage/ShopMark';
import type { ScreenState } from './connection';
import styles from './Screen.module.css';

/** What a TV shows until it is paired. */
export function Pairing({ show, isOffline }: ScreenState) {
  const code = !isOffline && show?.pairingCode;
  return (
    <div className={styles.pairing} style={show && lookStyle('DARK', show.branding)}>
      {show && <ShopMark branding={show.branding} />}
      {code ? (
        <>
          <h1>Diesen TV koppeln</h1>
          <p className={styles.code} role="status" aria-label="Kopplungscode">
            {code.slice(0, 3)} {code.slice(3)}
          </p>
          <p className={styles.hint}>
            Öffnen Sie im Backend <strong>Aushang › TVs › TV koppeln</strong> und geben Sie dort
            diesen Code ein.
          </p>
        </>
      ) : (
        <>
          <h1>{isOffline ? 'Keine Verbindung zum Shop' : 'Verbindung wird hergestellt …'}</h1>
          {isOffline && (
            <p className={styles.hint}>
              Bitte überprüfen Sie Ihre Internetverbindung. Der TV versucht es von selbst weiter.
            </p>
          )}
        </>
      )}
    </div>
  );
}
