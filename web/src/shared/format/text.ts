/** Shortens a text to `length` characters, ellipsis included, at a word boundary if there is one. */
export function excerpt(text: string, length = 128): string {
  const characters = Array.from(text.trim());
  if (characters.length <= length) return characters.join('');
  const ellipsis = '...';
  const head = characters.slice(0, length - ellipsis.length + 1);
  const lastSpace = head.lastIndexOf(' ');
  const kept = head.slice(0, lastSpace > length / 2 ? lastSpace : -1).join('');
  return kept.replace(/[\s,;:.]+$/, '') + ellipsis;
}

/** Puts values into the `{placeholders}` of a text. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (match, name: string) => String(values[name] ?? match));
}
