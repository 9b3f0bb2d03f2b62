import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { unwrap, type Outcome } from './errors';

/** For answers that must stay out of the cache, such as a secret or what an editor works on. */
export const UNCACHED = { fetchPolicy: 'no-cache' } as const;

/** Sends a mutation that is aliased as `result`, and returns its payload or throws its errors. */
export async function mutate<Payload extends Outcome, Variables extends OperationVariables>(
  client: ApolloClient,
  document: TypedDocumentNode<{ result: Payload }, Variables>,
  variables: NoInfer<Variables>,
  options?: Pick<ApolloClient.MutateOptions, 'fetchPolicy' | 'context'>,
): Promise<Payload> {
  const mutation = document as TypedDocumentNode<{ result: Payload }>;
  const { data } = await client.mutate({ mutation, variables, ...options });
  return unwrap(data?.result);
}
