import type { BoardOrderFragment as Order } from './desk.generated';
import { useDesk } from './useDesk';
import { usePreferences } from './usePreferences';

export type BoardModel = ReturnType<typeof useBoard>;

/** A line that no department makes shows in all of them, so that it cannot be overlooked. */
export function isMadeIn(line: Order['items'][number], departmentId: string | null): boolean {
  const ids = line.departmentIds;
  return !departmentId || ids.length === 0 || ids.includes(departmentId);
}

/** The desk as one screen shows it. Without `branchId`, it holds all of the caller's branches. */
export function useBoard(screen: string, branchId: string | null = null) {
  const feed = useDesk(branchId);
  const preferences = usePreferences(screen);

  const branches = feed.desk?.branches.filter(({ id }) => !branchId || id === branchId) ?? [];
  const branch = branches.length === 1 ? branches[0] : undefined;
  const departments = branch?.departments ?? [];
  const departmentId = departments.find(({ id }) => id === preferences.departmentId)?.id ?? null;
  const orders = feed.desk?.orders.filter(({ items }) =>
    items.some((line) => isMadeIn(line, departmentId)),
  );

  return {
    ...feed,
    preferences,
    branches,
    /** Set when the board shows a single one. */
    branch,
    departments,
    departmentId,
    orders,
    isKitchen: feed.desk?.view === 'BACKOFFICE',
    /** A live board hears of its own changes like everyone else. */
    afterChange: () => (feed.status === 'live' ? undefined : feed.reload()),
  };
}
