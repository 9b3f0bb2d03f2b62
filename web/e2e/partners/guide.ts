import { readFileSync } from 'node:fs';
import path from 'node:path';
import { examplesIn } from '../../src/screens/explorer/examples';
import type { Server } from '../support/server';

export const root = path.resolve(import.meta.dirname, '../../..');
const guide = readFileSync(path.join(root, 'docs/partners.md'), 'utf8');

export const examples = examplesIn(guide);

/** The guide's shell and JavaScript blocks, in their order. */
export const scripts = [...guide.matchAll(/^```(?:sh|js)\n(.+?)^```/gms)].map((match) => match[1]!);

/** One of the guide's operations, with its variables. */
export function example(name: string) {
  const { query, variables = '{}' } = examples.find((candidate) => candidate.name === name)!;
  return { query, variables: JSON.parse(variables) as Record<string, unknown> };
}

export interface PlacedOrder {
  orderPlace: { order: { uid: string; hash: string; state: string }; errors: unknown[] };
}

/** Places the guide's order once more. */
export async function placeOrder(server: Server) {
  const { query, variables } = example('PlaceOrder');
  const input = { ...(variables.input as object), idempotencyKey: crypto.randomUUID() };
  const { order } = (await server.api.graphql<PlacedOrder>(query, { input })).orderPlace;
  return { uid: order.uid, hash: order.hash };
}

export async function confirmOrder(server: Server, uid: string) {
  const { id } = await server.api.find(`/orders?q=${uid}`, { uid });
  await server.api.post(`/orders/${id}/status/confirm`);
}
