function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '')
    .replaceAll('ß', 'ss');
}

/** A keyboard without umlauts spells them out, and `fold` has made plain vowels of the real ones. */
const loosen = (text: string) => text.replace(/([aou])e/g, '$1');

/** Whether every word of the term stands in the text. `Käse`, `kase` and `kaese` are alike. */
export function finds(term: string, text: string): boolean {
  const folded = fold(text);
  return fold(term)
    .split(/[\s,]+/)
    .every((word) => folded.includes(word) || loosen(folded).includes(loosen(word)));
}
