import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
import { connectionState } from './connection';

const PING_INTERVAL_MS = 15_000;
const PONG_TIMEOUT_MS = 10_000;
const LONGEST_RETRY_MS = 10_000;

function backOff(retries: number) {
  const delay = Math.min(500 * 2 ** retries, LONGEST_RETRY_MS) + Math.random() * 500;
  return new Promise<void>((resolve) => setTimeout(resolve, delay));
}

/** Subscriptions over a socket that reconnects for as long as one of them is active. */
export function createSocketLink(connectionParams?: Record<string, string>) {
  let pongTimer: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: `${window.location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams,
    keepAlive: PING_INTERVAL_MS,
    retryAttempts: Infinity,
    retryWait: backOff,
    shouldRetry: () => true,
    on: {
      connecting: (isRetry) => connectionState(isRetry ? 'disconnected' : 'connecting'),
      connected: () => connectionState('connected'),
      closed: () => {
        clearTimeout(pongTimer);
        connectionState('disconnected');
      },
      // A dropped Wi-Fi closes nothing; only the missing pong gives it away.
      ping: (isReceived) => {
        if (!isReceived) pongTimer = setTimeout(() => client.terminate(), PONG_TIMEOUT_MS);
      },
      pong: (isReceived) => {
        if (isReceived) clearTimeout(pongTimer);
      },
    },
  });
  return new GraphQLWsLink(client);
}
