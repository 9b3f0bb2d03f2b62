import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { sessionStore } from '../../shared/storage/storage';
import { scrollToHash, scrollToTop } from '../../shared/ui/scroll';
import { isStatusPath } from '../app/paths';

/** Time for the page to load its data and reach its height. */
const SCROLL_DELAY_MS = 750;

/** Runs `scroll` after the delay, unless the visitor has taken over by then. */
function scrollLater(scroll: () => void, signal: AbortSignal) {
  const timer = setTimeout(scroll, SCROLL_DELAY_MS);
  const cancel = () => clearTimeout(timer);
  signal.addEventListener('abort', cancel);
  window.addEventListener('wheel', cancel, { signal, passive: true });
  window.addEventListener('touchmove', cancel, { signal, passive: true });
}

/** A status page's last segment opens the order, so it is not stored. */
function withoutSecret(pathname: string): string {
  return isStatusPath(pathname) ? pathname.split('/', 3).join('/') : pathname;
}

/** Unlike a reload or the back button. The router reports all three alike. */
function wasOpenedByAddress(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'navigate';
}

/** After a navigation: back to where the visitor was, to the hash's target, or to the top. */
export function useScrollBehavior() {
  const location = useLocation();
  const { key, pathname, hash } = location;
  const firstLocation = useRef(location);
  const navigationType = useNavigationType();
  const previousPath = useRef(pathname);

  const arrive = useEffectEvent((saved: unknown, signal: AbortSignal) => {
    const isNewPage = previousPath.current !== pathname;
    previousPath.current = pathname;
    const isFreshVisit = location === firstLocation.current && wasOpenedByAddress();
    if (navigationType === NavigationType.Pop && !isFreshVisit && typeof saved === 'number') {
      scrollLater(() => window.scrollTo({ top: saved }), signal);
    } else if (hash) {
      scrollLater(() => scrollToHash(hash), signal);
    } else if (isNewPage || navigationType === NavigationType.Push) {
      scrollToTop();
    }
  });

  useLayoutEffect(() => {
    window.history.scrollRestoration = 'manual';
    // Every page that was opened by its address has the key 'default'.
    const storageKey = `scroll:${key}:${withoutSecret(pathname)}${hash}`;
    const leaving = new AbortController();
    const { signal } = leaving;
    arrive(sessionStore.read(storageKey), signal);

    // Noted while scrolling: by the time of the clean-up, the next page has changed the height.
    let position: number | undefined;
    const save = () => position !== undefined && sessionStore.write(storageKey, position);
    window.addEventListener('scroll', () => (position = window.scrollY), { signal });
    window.addEventListener('pagehide', save, { signal });
    return () => {
      save();
      leaving.abort();
    };
  }, [key, pathname, hash]);
}
