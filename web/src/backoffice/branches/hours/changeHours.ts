import type { ApolloClient } from '@apollo/client';
import { errorMessage, RefusedError, type ApiError } from '../../../shared/api/errors';
import { mutate } from '../../../shared/api/mutate';
import { toEntries, toPlan, type Plan } from '../../kit/hours/plan';
import { notify } from '../../kit/page/feedback';
import { countOf, failureOf } from '../../kit/resource/resource';
import { BranchesHoursDocument, BranchUpdateDocument } from '../branches.generated';
import { branches } from '../resource';

export type HoursKind = 'openingHours' | 'deliveryHours';

export const hoursLabels: Record<HoursKind, string> = {
  openingHours: 'Öffnungszeiten',
  deliveryHours: 'Lieferzeiten',
};

/** Which hours of which branches a change is for. */
export interface Scope {
  branchIds: string[];
  kinds: HoursKind[];
}

/**
 * Applies a change to the hours of several branches, as they are stored by now. A branch that
 * fails is named and does not stop the others; repeating the change is harmless.
 */
export async function changeHours(
  client: ApolloClient,
  scopes: Scope[],
  change: (plan: Plan) => Plan,
) {
  const kindsOf = (id: string) =>
    scopes.flatMap(({ branchIds, kinds }) => (branchIds.includes(id) ? kinds : []));
  const { data } = await client.query({
    query: BranchesHoursDocument,
    fetchPolicy: 'network-only',
  });
  const chosen = (data?.branches.edges ?? []).filter(({ node }) => kindsOf(node.id).length > 0);
  const failures: ApiError[] = [];
  for (const { node: branch } of chosen) {
    const input = Object.fromEntries(
      kindsOf(branch.id).map((kind) => [kind, toEntries(change(toPlan(branch[kind])))]),
    );
    const variables = { id: branch.id, revision: branch.revision, input };
    try {
      await mutate(client, BranchUpdateDocument, variables);
    } catch (error) {
      failures.push({
        message: `${branch.name}: ${errorMessage(error, failureOf(branches, 'update'))}`,
      });
    }
  }
  if (failures.length > 0) throw new RefusedError(failures);
  notify(`${countOf(branches, chosen.length)} aktualisiert`);
}
