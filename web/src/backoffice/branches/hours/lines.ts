import { toPlan, type Plan } from '../../kit/hours/plan';
import type { BranchesHoursQuery } from '../branches.generated';
import type { Scope } from './changeHours';

/** The opening or the delivery hours of one branch. */
export interface Line {
  name: string;
  scope: Scope;
  plan: Plan;
}

export function linesOf(data: BranchesHoursQuery): Line[] {
  return data.branches.edges.flatMap(({ node: branch }) => {
    const line = (kind: Scope['kinds'][number], name: string) => ({
      name,
      scope: { branchIds: [branch.id], kinds: [kind] },
      plan: toPlan(branch[kind]),
    });
    const opening = line('openingHours', branch.name);
    return branch.isDeliveryHoursEnabled
      ? [opening, line('deliveryHours', `${branch.name} (Lieferung)`)]
      : [opening];
  });
}
