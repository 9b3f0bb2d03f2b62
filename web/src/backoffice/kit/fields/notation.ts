import { normalize } from '../../../shared/quantity/decimal';

/** What a typed text stands for, or why it stands for nothing. */
export type Reading<Value> = { value: Value } | { error: string };

/** Reads `1.234,5`, `4,9` and `4.9`. A lone `1.290` could mean either, so it is refused. */
export function readDecimal(text: string, places: number): Reading<string> {
  const compact = text.replace(/[\s'’]/g, '');
  if (places > 0 && /^-?[1-9]\d{0,2}\.\d{3}$/.test(compact)) {
    const [whole, decimal] = [compact.replace('.', ''), compact.replace('.', ',')];
    return { error: `Meinen Sie ${whole} oder ${decimal}? Bitte ohne Punkt eingeben.` };
  }
  const isGrouped = /^-?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/.test(compact);
  const plain = (isGrouped ? compact.replaceAll('.', '') : compact).replace(',', '.');
  if (!/^-?(\d+\.?\d*|\.\d+)$/.test(plain)) return { error: 'Bitte geben Sie eine Zahl ein.' };

  const value = normalize(plain);
  if ((value.split('.')[1]?.length ?? 0) <= places) return { value };
  if (places === 0) return { error: 'Bitte geben Sie eine ganze Zahl ein.' };
  return { error: `Bitte geben Sie höchstens ${places} Nachkommastellen ein.` };
}

export function writeDecimal(value: string, minimumPlaces = 0): string {
  const [whole = '', fraction = ''] = normalize(value).split('.');
  const digits = fraction.padEnd(minimumPlaces, '0');
  return digits ? `${whole},${digits}` : whole;
}

/** Reads `9`, `930`, `9.30` and `09:30` as `HH:mm`. */
export function readTime(text: string, allowsEndOfDay = false): Reading<string> {
  const [, hour = '', minute = '00'] = /^(\d{1,2}?)(?:[:.,]?([0-5]\d))?$/.exec(text.trim()) ?? [];
  const value = `${hour.padStart(2, '0')}:${minute}`;
  const isValid = hour !== '' && (Number(hour) < 24 || (allowsEndOfDay && value === '24:00'));
  return isValid ? { value } : { error: 'Dieser Wert ist keine gültige Uhrzeit (HH:MM).' };
}

/** Reads `24.12.2027` and `1.3.27` as `YYYY-MM-DD`. */
export function readDay(text: string): Reading<string> {
  const [, day = '', month = '', year = ''] =
    /^(\d{1,2})\.\s*(\d{1,2})\.\s*(\d{4}|\d{2})$/.exec(text.trim()) ?? [];
  const value = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const isReal = new Date(value).toJSON()?.startsWith(value);
  return isReal ? { value } : { error: 'Dieser Wert ist kein gültiges Datum (TT.MM.JJJJ).' };
}

const spelledOut: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

/** `Bäckerei Süd` as `baeckerei-sued`. */
export function slug(name: string): string {
  return name
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => spelledOut[letter] ?? letter)
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}
