import { isWithin } from './field';

/** The innermost marked element that holds the field at `path`. */
export function findAnchor(
  form: HTMLElement | null,
  path?: string | null,
): HTMLElement | undefined {
  const anchors = [...(form?.querySelectorAll<HTMLElement>('[data-field]') ?? [])];
  return anchors
    .filter(({ dataset }) => path && dataset.field && isWithin(path, dataset.field))
    .sort((a, b) => b.dataset.field!.length - a.dataset.field!.length)[0];
}

export function reveal(anchor: HTMLElement) {
  const input = anchor.querySelector<HTMLElement>('[aria-invalid=true], input, textarea, button');
  (input ?? anchor).focus({ preventScroll: true });
  anchor.scrollIntoView({ block: 'center' });
}
