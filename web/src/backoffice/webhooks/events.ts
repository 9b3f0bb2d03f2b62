import type { WebhookEvent } from '../../shared/api/schema.generated';

export const eventLabels: Record<WebhookEvent, string> = {
  ORDER_PLACED: 'Bestellung eingegangen',
  ORDER_CONFIRMED: 'Bestellung angenommen',
  ORDER_READY: 'Bestellung bereit',
  ORDER_COMPLETED: 'Bestellung abgeschlossen',
  ORDER_REJECTED: 'Bestellung abgelehnt',
  ORDER_CANCELED: 'Bestellung storniert',
  ORDER_UPDATED: 'Bestellung geändert',
  ORDER_PAID: 'Bestellung bezahlt',
  ORDER_REFUNDED: 'Betrag erstattet',
  PRODUCT_CREATED: 'Produkt angelegt',
  PRODUCT_UPDATED: 'Produkt geändert',
  PRODUCT_DELETED: 'Produkt gelöscht',
  CATEGORY_CREATED: 'Kategorie angelegt',
  CATEGORY_UPDATED: 'Kategorie geändert',
  CATEGORY_DELETED: 'Kategorie gelöscht',
  MENU_CREATED: 'Produktkatalog angelegt',
  MENU_UPDATED: 'Produktkatalog geändert',
  MENU_DELETED: 'Produktkatalog gelöscht',
  PING: 'Test',
};

/** What a webhook can subscribe to, each with its `type` in the payload. */
export const eventOptions = (Object.keys(eventLabels) as WebhookEvent[])
  .filter((event) => event !== 'PING')
  .map((event) => ({
    value: event,
    label: eventLabels[event],
    description: event.toLowerCase().replace('_', '.'),
  }));
