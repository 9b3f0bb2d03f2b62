interface Listed {
  /** Postcodes (`1070`), ranges (`1010-1090`) and prefixes (`12*`). */
  zipCodes: readonly string[];
}

/** The digits of a postcode as it was typed, such as `A-1070`. Empty if it is none. */
export function readZipCode(typed: string): string {
  return /^\s*(?:[a-z]{1,2}[ -]*)?(\d{4,5})\s*$/i.exec(typed)?.[1] ?? '';
}

export const hasZipCodes = (area: Listed) => area.zipCodes.length > 0;

/** The area whose list has the postcode. */
export function areaCovering<Area extends Listed>(areas: readonly Area[], typed: string) {
  const zipCode = readZipCode(typed);
  return areas.find(({ zipCodes }) => zipCodes.some((entry) => covers(entry, zipCode)));
}

function covers(entry: string, zipCode: string): boolean {
  if (entry.endsWith('*')) return zipCode.startsWith(entry.slice(0, -1));
  const [first = '', last = first] = entry.split('-');
  return zipCode.length === first.length && first <= zipCode && zipCode <= last;
}
