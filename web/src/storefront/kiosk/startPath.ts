import { sessionStore } from '../../shared/storage/storage';
import { branchOf, menuBranchOf, menuPath } from '../app/paths';
import { KIOSK_START_KEY } from './kioskPath';

/** Whether a guest would begin on this page, as opposed to being in the middle of an order. */
export const isStartPath = (path: string) => path === '/' || menuBranchOf(path) !== undefined;

/** Where each guest begins: the overview or menu, and the table, that the terminal was opened on. */
export function kioskStartPath(path: string, search: string): string {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const stored = sessionStore.read(KIOSK_START_KEY);
  const isOpenedAnew = load?.type === 'navigate' && isStartPath(path);
  if (typeof stored === 'string' && !isOpenedAnew) return stored;

  const branch = branchOf(path);
  const start = (branch ? menuPath(branch) : '/') + (isStartPath(path) ? search : '');
  sessionStore.write(KIOSK_START_KEY, start);
  return start;
}
