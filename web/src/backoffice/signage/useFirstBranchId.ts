import { useStaff } from '../session/staff';

/** The oldest of the user's branches, as a TV without a branch goes by the shop's oldest. */
export function useFirstBranchId(): string | null {
  const ids = useStaff().branches.map(({ id }) => Number(id));
  return ids.length > 0 ? String(Math.min(...ids)) : null;
}
