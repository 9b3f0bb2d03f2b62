import type { ApolloClient } from '@apollo/client';
import { serverErrors, UNKNOWN_ERROR, type ApiError } from '../../shared/api/errors';
import { randomKey } from '../../shared/api/randomKey';
import type { OrderPlaceInput } from '../../shared/api/schema.generated';
import { sessionStore } from '../../shared/storage/storage';
import { customerKey } from '../cart/customerState';
import type { StatusOrderFragment } from '../status/status.generated';
import { OrderPlaceDocument } from './checkout.generated';

export type Outcome =
  | { kind: 'placed'; order: StatusOrderFragment }
  /** An attempt that seemed to fail had arrived, and the customer has changed something since. */
  | { kind: 'placedEarlier'; order: StatusOrderFragment }
  /** The order that the customer left at a payment page is paid after all, or about to be. */
  | { kind: 'paidEarlier'; order: StatusOrderFragment }
  | { kind: 'failed'; errors: readonly ApiError[] };

/** One checkout's idempotency key, and what was sent under it without an answer. */
interface Attempts {
  key: string;
  unanswered: OrderPlaceInput[];
}

/**
 * Places an order at most once. Until the server has answered with an order, every attempt carries
 * the same key, also across reloads, so a retry after a lost answer gets the first order back.
 */
export async function placeOrder(client: ApolloClient, input: OrderPlaceInput): Promise<Outcome> {
  const storageKey = customerKey(`attempts.${input.branch}`);
  const stored = sessionStore.read(storageKey) as Attempts | undefined;
  const { key, unanswered } = stored ?? { key: randomKey(), unanswered: [] };

  async function send(attempt: OrderPlaceInput) {
    const variables = { input: { ...attempt, idempotencyKey: key } };
    const { data } = await client.mutate({ mutation: OrderPlaceDocument, variables });
    if (!data) throw new Error('The server sent no data.');
    return data.orderPlace;
  }

  function settle(outcome: Outcome): Outcome {
    sessionStore.remove(storageKey);
    return outcome;
  }

  sessionStore.write(storageKey, { key, unanswered: [...unanswered, input] });
  try {
    const { order, errors } = await send(input);
    if (order) return settle({ kind: 'placed', order });

    if (errors.some(({ code, field }) => code === 'CONFLICT' && field === 'idempotencyKey')) {
      // The key is taken, so repeating the attempts only finds out which of them took it.
      for (const attempt of unanswered) {
        const earlier = await send(attempt);
        if (earlier.order) return settle({ kind: 'placedEarlier', order: earlier.order });
      }
      return settle({ kind: 'failed', errors });
    }
    sessionStore.write(storageKey, { key, unanswered });
    return { kind: 'failed', errors };
  } catch (error) {
    return failureOf(error);
  }
}

export function failureOf(error: unknown): Outcome {
  const errors = serverErrors(error);
  return { kind: 'failed', errors: errors.length > 0 ? errors : [{ message: UNKNOWN_ERROR }] };
}
