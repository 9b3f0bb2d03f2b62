import { useState } from 'react';
import { errorMessage, unwrap, type Outcome } from '../../shared/api/errors';

type Answer = { data?: { result: Outcome } | null };

/**
 * Runs one mutation at a time and reloads afterwards, also after a refusal: that usually means that
 * the screen was out of date. A step is never offered for repeating later, since its time is now.
 */
export function useAction(reload: () => Promise<void>) {
  const [pending, setPending] = useState<string>();
  const [error, setError] = useState<string>();

  /** `name` is what `pending` holds meanwhile. Resolves to whether it succeeded. */
  async function run(name: string, failure: string, mutate: () => Promise<Answer>) {
    setPending(name);
    setError(undefined);
    try {
      unwrap((await mutate()).data?.result);
      return true;
    } catch (cause) {
      setError(errorMessage(cause, failure));
      return false;
    } finally {
      await reload();
      setPending(undefined);
    }
  }
  return { run, pending, error };
}
