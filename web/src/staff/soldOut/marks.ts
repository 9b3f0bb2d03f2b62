import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { attempt } from '../../shared/api/errorEntries';
import { tolerate } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import type { SoldOutMarkInput } from '../../shared/api/schema.generated';
import { endsToday } from '../../shared/format/time';
import { whenText } from '../board/timing';
import { serverNow } from '../orders/serverTime';
import {
  DeleteSoldOutMarkDocument,
  SetSoldOutMarkDocument,
  type SoldOutMarkFragment,
} from './soldOut.generated';

export type Mark = SoldOutMarkFragment;

/** Polling covers a socket that is down. */
export const LIVE_QUERY = { fetchPolicy: 'no-cache', pollInterval: 30_000 } as const;

export function endText(endsAt: string | null, timeZone: string): string {
  if (!endsAt) return 'bis auf Weiteres';
  const now = serverNow();
  if (endsToday(endsAt, timeZone, new Date(now))) return 'bis morgen';
  return `bis ${whenText(endsAt, timeZone, now)}`;
}

function reloadMarks(client: ApolloClient) {
  return client.refetchQueries({
    include: 'active',
    onQueryUpdated: ({ queryName }) => queryName === 'SoldOutMarks' || queryName === 'SoldOutList',
  });
}

/** Sets and removes marks for one button, which is busy until the lists show the result. */
export function useMarking() {
  const client = useApolloClient();
  const [isBusy, setBusy] = useState(false);

  async function run(failure: string, change: () => Promise<unknown>) {
    if (isBusy) return;
    setBusy(true);
    await attempt(failure, async () => {
      await change();
      await reloadMarks(client);
    });
    setBusy(false);
  }

  const set = (input: () => SoldOutMarkInput) =>
    void run('Das Produkt konnte nicht als ausverkauft markiert werden.', () =>
      mutate(client, SetSoldOutMarkDocument, { input: input() }),
    );

  const remove = ({ id }: Mark) =>
    void run('Die Markierung konnte nicht aufgehoben werden.', () =>
      // A colleague may have been quicker.
      tolerate('NOT_FOUND', mutate(client, DeleteSoldOutMarkDocument, { id })),
    );

  return { isBusy, set, remove };
}
