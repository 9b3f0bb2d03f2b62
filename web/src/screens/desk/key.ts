import { localStore } from '../../shared/storage/storage';

/** Each address keeps its own key, so that one browser can show both views. */
const storageKey = () => `viewKey${window.location.pathname}`;

/** Takes a key, or a whole link with one. */
export function keyIn(text: string): string | undefined {
  return /(?:^|#key=)(\w+)$/.exec(text.trim())?.[1];
}

export function rememberKey(key: string) {
  localStore.write(storageKey(), key);
}

/** The link's key, which is then taken out of the address bar, or else the remembered one. */
export function takeKey(): string | undefined {
  const linked = keyIn(window.location.hash);
  if (linked) {
    rememberKey(linked);
    window.history.replaceState(null, '', window.location.pathname);
  }
  const stored = localStore.read(storageKey());
  return typeof stored === 'string' ? stored : undefined;
}
