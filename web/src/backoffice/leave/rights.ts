import { ADMINS } from '../app/feature';
import { useStaff } from '../session/staff';
import { PLANNERS } from '../team/roles';

/** Whether the user decides on somebody's leave. Only administrators decide on their own. */
export function useDecidesFor(): (userId: string | null) => boolean {
  const { me, can } = useStaff();
  return (userId) => can(ADMINS) || (can(PLANNERS) && userId !== me.id);
}
