import type { OrderView } from '../../shared/api/schema.generated';

export const views: Record<OrderView, { name: string; purpose: string; device: string }> = {
  FRONTDESK: {
    name: 'Thekenansicht',
    purpose: 'Bestellungen annehmen, kassieren und übergeben.',
    device: 'Tablet an der Kassa',
  },
  BACKOFFICE: {
    name: 'Küchenansicht',
    purpose: 'Produkte und Zeiten, ohne Kontaktdaten und Preise.',
    device: 'Tablet am Pass',
  },
};
