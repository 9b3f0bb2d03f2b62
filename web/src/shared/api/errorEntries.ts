import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useEffect, useEffectEvent } from 'react';
import { errorMessage } from './errors';
import { refetchQuietly } from './refetch';

/** A failed call, kept until it is repeated or dismissed. */
export interface ErrorEntry {
  id: number;
  cause: unknown;
  /** German, ready to show. */
  message: string;
  /** Repeats the call. */
  retry?: () => unknown;
}

const entries = makeVar<readonly ErrorEntry[]>([]);
let lastId = 0;

export function useErrorEntries(): readonly ErrorEntry[] {
  return useReactiveVar(entries);
}

/** Records a failure and returns its id. It replaces an earlier one with the same message. */
export function reportError(failure: Omit<ErrorEntry, 'id'>): number {
  const others = entries().filter(({ message }) => message !== failure.message);
  entries([...others, { ...failure, id: ++lastId }]);
  return lastId;
}

export function dismissError(id: number) {
  entries(entries().filter((entry) => entry.id !== id));
}

/** Repeats an entry's call. If that fails too, the entry comes back. */
export async function retryError(entry: ErrorEntry) {
  dismissError(entry.id);
  try {
    await entry.retry?.();
  } catch (cause) {
    reportError({ ...entry, cause });
  }
}

/**
 * Runs a write and records its failure, preferring the server's message to `fallback`.
 * Retrying runs all of `action` again, so what follows a success belongs inside it.
 */
export async function attempt<Result>(
  fallback: string,
  action: () => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await action();
  } catch (cause) {
    const retry = () => attempt(fallback, action);
    reportError({ cause, message: errorMessage(cause, fallback), retry });
    return undefined;
  }
}

/** Keeps an entry for as long as a query has failed. */
export function useErrorEntry(query: { error?: unknown; refetch: () => unknown }, message: string) {
  const { error } = query;
  const report = useEffectEvent((cause: unknown) => {
    const retry = () => refetchQuietly(query);
    return reportError({ cause, message, retry });
  });
  useEffect(() => {
    if (!error) return;
    const id = report(error);
    return () => dismissError(id);
  }, [error]);
}
