/** Singular and plural. */
export type Noun = readonly [one: string, many: string];

export const ORDERS: Noun = ['Bestellung', 'Bestellungen'];
export const REQUESTS: Noun = ['Anfrage', 'Anfragen'];
export const FILES: Noun = ['Datei', 'Dateien'];

/** A number with the words that agree with it, as in `1 Datei` or `1.200 Dateien`. */
export function counted(count: number, [one, many]: Noun): string {
  return `${count.toLocaleString('de-DE')} ${count === 1 ? one : many}`;
}
