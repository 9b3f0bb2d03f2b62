import { Badge } from '../../shared/ui/Badge';
import { Timestamp } from '../kit/page/Timestamp';
import type { DeviceStateFragment } from './devices.generated';
import { isPolling } from './protocols';

/** The one thing that most decides whether a device gets its tickets or messages. */
export function DeviceState({ device }: { device: DeviceStateFragment }) {
  if (!device.isEnabled) return <Badge>Deaktiviert</Badge>;
  if (device.lastError) return <Badge tone="error">Störung</Badge>;
  if (isPolling(device.protocol) && !device.hasPollingUrl) {
    return <Badge tone="warning">Nicht verbunden</Badge>;
  }
  if (!device.lastSeenAt) return <Badge tone="info">Noch kein Kontakt</Badge>;
  if (device.isPaperLow) return <Badge tone="warning">Papier fast leer</Badge>;
  return <Badge tone="success">Bereit</Badge>;
}

export function LastContact({ device: { lastSeenAt, branch } }: { device: DeviceStateFragment }) {
  return lastSeenAt ? <Timestamp at={lastSeenAt} timeZone={branch.timeZone} /> : 'Noch nie';
}
