type Value = string | null | undefined;

/** Updates the tag in place, since the server may have written it already. */
function setTag(tag: string, [key, name]: [string, string], [attribute, value]: [string, Value]) {
  const existing = document.head.querySelector(`${tag}[${key}="${name}"]`);
  if (!value) return existing?.remove();
  if (existing?.getAttribute(attribute) === value) return;
  const element = existing ?? document.createElement(tag);
  element.setAttribute(key, name);
  element.setAttribute(attribute, value);
  if (!existing) document.head.append(element);
}

/** Sets a `<meta>` tag, or removes it when `content` is empty. */
export function setMeta(name: string, content: Value) {
  setTag('meta', [name.startsWith('og:') ? 'property' : 'name', name], ['content', content]);
}

/** Sets a `<link>` tag, or removes it when `href` is empty. */
export function setLink(rel: string, href: Value) {
  setTag('link', ['rel', rel], ['href', href]);
}
