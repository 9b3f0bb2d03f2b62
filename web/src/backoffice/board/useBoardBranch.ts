import { asId, useStored } from '../../shared/storage/useStored';
import { useStaff } from '../session/staff';

/** The branch that this browser's board is narrowed to, if any. */
export function useBoardBranch() {
  const { branches } = useStaff();
  const [storedId, setBranchId] = useStored('board.branch', asId);
  return [branches.find(({ id }) => id === storedId), setBranchId] as const;
}
