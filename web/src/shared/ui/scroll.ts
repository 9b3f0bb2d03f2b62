/** Smooth, unless the visitor asked for less motion. */
export function scrollBehavior(): ScrollBehavior {
  return window.matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth';
}

export function scrollToTop() {
  window.scrollTo({ top: 0, behavior: scrollBehavior() });
}

/** Scrolls to the element that an address's `#hash` names, if there is one. */
export function scrollToHash(hash: string) {
  const id = new URLSearchParams(`id=${hash.slice(1)}`).get('id') ?? '';
  document.getElementById(id)?.scrollIntoView({ behavior: scrollBehavior() });
}
