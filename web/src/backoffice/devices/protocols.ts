import type { DeviceProtocol, DeviceType } from '../../shared/api/schema.generated';

export const typeLabels: Record<DeviceType, string> = {
  PRINT: 'Bondrucker',
  NOTIFICATION: 'Benachrichtigung',
};

interface Protocol {
  type: DeviceType;
  label: string;
  /** When to choose it. */
  hint: string;
  /** The input for its address. Without one, the device calls by itself. */
  address?: { label: string; description: string; type: 'text' | 'email' | 'tel' };
  /** How to connect a printer. */
  steps?: string[];
}

const testStep = 'Prüfen Sie mit dem Testdruck, ob Umlaute und Zeilenbreite stimmen.';
const urlStep = 'Speichern Sie das Gerät und erzeugen Sie seine Abrufadresse.';

export const protocols: Record<DeviceProtocol, Protocol> = {
  ESCPOS: {
    type: 'PRINT',
    label: 'Netzwerkdrucker (ESC/POS)',
    hint: 'Für fast jeden Bondrucker mit LAN oder WLAN. Der Server des Shops muss ihn erreichen, also im selben Netz stehen.',
    address: {
      label: 'Adresse des Druckers',
      description: 'IP-Adresse oder Name, etwa 192.168.1.50. Ohne Angabe gilt der Port 9100.',
      type: 'text',
    },
    steps: [
      'Halten Sie beim Einschalten die Vorschubtaste gedrückt. Die meisten Drucker drucken dann ihre IP-Adresse.',
      'Reservieren Sie diese Adresse im Router, damit sie gleich bleibt.',
      'Tragen Sie die Adresse hier ein und speichern Sie.',
      testStep,
    ],
  },
  CLOUDPRNT: {
    type: 'PRINT',
    label: 'Star CloudPRNT',
    hint: 'Der Drucker holt seine Bons selbst über das Internet. Am Router ist nichts einzustellen.',
    steps: [
      urlStep,
      'Öffnen Sie die IP-Adresse des Druckers im Browser und schalten Sie dort „CloudPRNT“ ein.',
      'Tragen Sie die Abrufadresse als „Server URL“ ein, dazu 5 Sekunden als „Polling time“. Name und Passwort bleiben leer.',
      'Speichern Sie dort und starten Sie den Drucker neu.',
      testStep,
    ],
  },
  SERVER_DIRECT_PRINT: {
    type: 'PRINT',
    label: 'Epson Server Direct Print',
    hint: 'Der Drucker holt seine Bons selbst über das Internet. Am Router ist nichts einzustellen.',
    steps: [
      urlStep,
      'Öffnen Sie die IP-Adresse des Druckers im Browser und schalten Sie dort „Server Direct Print“ ein.',
      'Tragen Sie die Abrufadresse als URL von „Server 1“ ein, dazu 5 Sekunden als Intervall. Die ID ist beliebig.',
      'Speichern Sie dort und starten Sie den Drucker neu.',
      testStep,
    ],
  },
  WEB_PUSH: {
    type: 'NOTIFICATION',
    label: 'Push-Nachricht',
    hint: 'Für ein Handy, ein Tablet oder einen Computer. Nach dem Speichern melden Sie dessen Browser hier an.',
  },
  EMAIL: {
    type: 'NOTIFICATION',
    label: 'E-Mail',
    hint: 'Braucht einen E-Mail-Server in den Einstellungen.',
    address: {
      label: 'E-Mail-Adresse',
      description: 'Erfährt von neuen und verpassten Bestellungen.',
      type: 'email',
    },
  },
  SMS: {
    type: 'NOTIFICATION',
    label: 'SMS',
    hint: 'Braucht einen SMS-Anbieter in den Einstellungen.',
    address: {
      label: 'Telefonnummer',
      description: 'Mit Ländervorwahl, etwa +436641234567.',
      type: 'tel',
    },
  },
};

export const protocolsOf = (type: DeviceType) =>
  (Object.keys(protocols) as DeviceProtocol[]).filter((key) => protocols[key].type === type);

/** Whether it is a printer that fetches its tickets from a secret address. */
export const isPolling = (protocol: DeviceProtocol) =>
  protocols[protocol].type === 'PRINT' && !protocols[protocol].address;
