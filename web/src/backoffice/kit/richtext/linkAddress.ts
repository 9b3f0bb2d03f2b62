/** Completes what people type for a link. Anything that is no safe address gives undefined. */
export function linkAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/\s/.test(text)) return undefined;
  if (/^(https?:\/\/.|mailto:.|tel:.|#.|\/(?![/\\]))/i.test(text)) return text;
  if (/^[^@:/]+@[^@:/]+\.\w+$/.test(text)) return `mailto:${text}`;
  if (/^[\p{L}\d-]+(\.[\p{L}\d-]+)+([/?#]|$)/u.test(text)) return `https://${text}`;
  return undefined;
}
