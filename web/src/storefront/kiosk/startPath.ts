import { sessionStore } from '../../shared/storage/storage';
import { branchOf, menuBranchOf, menuPath } from '../app/paths';

const KEY = 'kiosk-start';

/** Whether a guest would begin on this page, as opposed to being in the middle of an order. */
export const isStartPath = (path: string) => path === '/' || menuBranchOf(path) !== undefined;

/** Where each guest begins: the overview or menu, and the table, that the terminal was opened on. */
export function kioskStartPath(path: string, search: string): string {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type === 'navigate' && isStartPath(path)) sessionStore.write(KEY, path + search);
  const stored = sessionStore.read(KEY);
  if (typeof stored === 'string') return stored;
  const branch = branchOf(path);
  return branch ? menuPath(branch) : '/';
}
