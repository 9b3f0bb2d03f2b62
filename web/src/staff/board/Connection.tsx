import { IconWifiOff } from '@tabler/icons-react';
import { formatTime } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { Notice } from '../../shared/ui/Notice';
import styles from './Board.module.css';
import type { DeskFeed } from './useDesk';

const badges = {
  connecting: <Badge>Verbindung wird aufgebaut …</Badge>,
  live: <Badge tone="success">Live</Badge>,
  polling: <Badge tone="warning">Verzögert</Badge>,
  offline: <Badge tone="error">Offline</Badge>,
};

export function ConnectionBadge({ status }: Pick<DeskFeed, 'status'>) {
  return <span role="status">{badges[status]}</span>;
}

export function ConnectionWarning({ status, heardAt, desk }: DeskFeed) {
  if (status === 'polling') {
    return (
      <Notice tone="warning" title="Die Live-Verbindung ist unterbrochen.">
        Bis sie wieder steht, werden die Bestellungen alle 10 Sekunden abgefragt.
      </Notice>
    );
  }
  if (status !== 'offline') return null;
  const timeZone = desk?.branches[0]?.timeZone;
  return (
    <div role="alert" className={styles.offline}>
      <IconWifiOff size={36} aria-hidden />
      <div>
        <strong>Keine Verbindung: Neue Bestellungen kommen hier nicht an.</strong>
        {timeZone && `Letzter Stand: ${formatTime(new Date(heardAt), timeZone)} Uhr. `}
        Sobald die Verbindung wieder steht, wird alles nachgeladen.
      </div>
    </div>
  );
}
