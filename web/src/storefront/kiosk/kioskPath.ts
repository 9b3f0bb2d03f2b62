export const KIOSK_PATH = '/self-service';

/** Splits the browser's path into whether it is the kiosk's, and the storefront's path within. */
export function splitKioskPath(pathname: string) {
  const isKiosk = `${pathname}/`.startsWith(`${KIOSK_PATH}/`);
  return { isKiosk, path: isKiosk ? pathname.slice(KIOSK_PATH.length) || '/' : pathname };
}
