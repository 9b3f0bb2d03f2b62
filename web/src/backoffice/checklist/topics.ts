import type { SetupTopic } from '../../shared/api/schema.generated';

interface Topic {
  title: string;
  why: string;
  action: string;
  /** Where to fix it, given the branch at fault. */
  to: (branchId?: string | null) => string;
}

const toBranch = (branchId?: string | null) => (branchId ? `/branches/${branchId}` : '/branches');

export const topics: Record<SetupTopic, Topic> = {
  BRANCH: {
    title: 'Filiale anlegen',
    why: 'Kunden bestellen immer bei einer Filiale, auch wenn Sie nur eine haben.',
    action: 'Filiale einrichten',
    to: (branchId) => `/branches/${branchId ?? 'new'}`,
  },
  HOURS: {
    title: 'Öffnungszeiten eintragen',
    why: 'Ohne Öffnungszeiten gilt eine Filiale als geschlossen.',
    action: 'Zeiten eintragen',
    to: toBranch,
  },
  MENU: {
    title: 'Speisekarte aufbauen',
    why: 'Legen Sie Produkte an oder importieren Sie eine Tabelle, und setzen Sie sie in einen Produktkatalog.',
    action: 'Zu den Produktkatalogen',
    to: () => '/menus',
  },
  LEGAL_TEXTS: {
    title: 'Rechtstexte hinterlegen',
    why: 'Kunden akzeptieren AGB und Datenschutzerklärung bei jeder Bestellung.',
    action: 'Texte eintragen',
    to: () => '/settings/legal',
  },
  MAIL: {
    title: 'E-Mail-Versand einrichten',
    why: 'Er verschickt Bestellbestätigungen und Einladungen.',
    action: 'Server eintragen',
    to: () => '/settings/mail',
  },
  PAYMENT: {
    title: 'Zahlungsart wählen',
    why: 'Eine Zahlungsart muss im Shop und in der Filiale eingeschaltet sein.',
    action: 'Zahlungsarten wählen',
    to: () => '/settings/payment',
  },
  ORDER_BUTTON: {
    title: 'Bestellbutton beschriften',
    why: 'Das Verbraucherrecht der EU verlangt, dass er auf die Zahlungspflicht hinweist.',
    action: 'Beschriftung wählen',
    to: () => '/settings/ordering',
  },
  TEST_ORDER: {
    title: 'Testbestellung aufgeben',
    why: 'Bestellen Sie einmal selbst. Danach können Sie die Bestellung ablehnen.',
    action: 'Shop öffnen',
    to: () => '/',
  },
};
