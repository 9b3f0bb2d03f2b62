import type { TypedDocumentNode } from '@apollo/client';
import { print } from 'graphql';
import { createClient } from 'graphql-ws';
import { SignageScreenChangedDocument } from './screen.generated';

// A TV needs three operations and no cache, which is not worth loading Apollo for.

const TIMEOUT_MS = 20_000;
const KEEP_ALIVE_MS = 20_000;
const RETRY_MS = 5_000;

export async function request<Data, Variables>(
  operation: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch('/graphql', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ query: print(operation), variables }),
      signal: timeout.signal,
    });
    const { data, errors } = (await response.json()) as { data?: Data; errors?: unknown[] };
    if (!data || errors) throw new Error(`the server refused with status ${response.status}`);
    return data;
  } finally {
    clearTimeout(timer);
  }
}

const socket = createClient({
  url: `${window.location.origin.replace(/^http/, 'ws')}/graphql`,
  keepAlive: KEEP_ALIVE_MS,
  retryAttempts: Infinity,
  retryWait: () => new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random()))),
  shouldRetry: () => true,
});

/** Reports changes, and each new connection, until the server or the returned function ends it. */
export function watch(token: string, onChange: () => void, onEnd: () => void): () => void {
  const operation = { query: print(SignageScreenChangedDocument), variables: { token } };
  return socket.subscribe(operation, { next: onChange, error: onEnd, complete: onEnd });
}
