import type { Noun } from '../../shared/format/number';

export const ORDERS: Noun = ['Bestellung', 'Bestellungen'];
export const REQUESTS: Noun = ['Anfrage', 'Anfragen'];
export const FILES: Noun = ['Datei', 'Dateien'];
