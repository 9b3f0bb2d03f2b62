/** The words of an HTML fragment. Parsing runs no script and loads no image. */
export function plainText(html: string): string {
  const spaced = html.replace(/<(\/p|\/li|\/h\d|br)\b/g, ' $&');
  const { body } = new DOMParser().parseFromString(spaced, 'text/html');
  return body.textContent.replace(/\s+/g, ' ').trim();
}
