import { sessionStore } from '../../shared/storage/storage';

export const KIOSK_PATH = '/self-service';

/** Holds the kiosk's start page, and so marks this tab as a kiosk. */
export const KIOSK_START_KEY = 'kiosk-start';

/** Payment providers send guests back to the plain addresses, which would end kiosk mode. */
export function returnToKiosk() {
  const { pathname, search } = window.location;
  const isPaymentReturn = /^\/(status\/|store\/[^/]+\/checkout)/.test(pathname);
  if (isPaymentReturn && sessionStore.read(KIOSK_START_KEY)) {
    window.history.replaceState(null, '', KIOSK_PATH + pathname + search);
  }
}

/** Splits the browser's path into whether it is the kiosk's, and the storefront's path within. */
export function splitKioskPath(pathname: string) {
  const isKiosk = `${pathname}/`.startsWith(`${KIOSK_PATH}/`);
  return { isKiosk, path: isKiosk ? pathname.slice(KIOSK_PATH.length) || '/' : pathname };
}
