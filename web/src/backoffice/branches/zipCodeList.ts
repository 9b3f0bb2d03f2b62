/**
 * The entries of a pasted list, however they are separated. Place names and country letters are
 * left out; anything else with a digit stays, for the server to judge.
 */
export function readZipCodeList(text: string): string[] {
  const entries = text
    .replace(/\b[a-z]{1,2}-(?=\d)/gi, '')
    .replace(/(?<=\d) *(?:[-–]|bis) *(?=\d)/gi, '-')
    .split(/[\s,;]+/)
    .filter((word) => /\d/.test(word));
  return [...new Set(entries)];
}
