import { useState } from 'react';
import { errorMessage, unwrap } from '../../shared/api/errors';
import type { StatusPayloadFragment } from './status.generated';

/** Runs one of the customer's actions on an order, and keeps its failure to show beside it. */
export function useOrderAction(failureMessage: string) {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function run(action: () => Promise<StatusPayloadFragment | undefined>) {
    if (isBusy) return;
    setIsBusy(true);
    setError(undefined);
    try {
      unwrap(await action());
    } catch (cause) {
      setError(errorMessage(cause, failureMessage));
    }
    setIsBusy(false);
  }

  return { run, isBusy, error };
}
