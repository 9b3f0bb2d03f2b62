import { ApolloClient, ApolloLink, HttpLink, type TypePolicies } from '@apollo/client';
import { ErrorLink } from '@apollo/client/link/error';
import { from, switchMap } from 'rxjs';
import { createCache } from './cache';
import { hasErrorCode } from './errors';

export const LOGIN_PATH = '/backend/login';

export interface ApiClientOptions {
  /** Cache policies for the app's own types. */
  typePolicies?: TypePolicies;
  /** Sent with every request, and as the socket's connection parameters. */
  headers?: Record<string, string>;
  /** Replaces the redirect to the login page. */
  onUnauthenticated?: () => void;
}

function redirectToLogin() {
  if (window.location.pathname !== LOGIN_PATH) window.location.assign(LOGIN_PATH);
}

/** Loads the socket code with the first subscription, since most visits never open one. */
function lazySocketLink(headers?: Record<string, string>) {
  let link: Promise<ApolloLink> | undefined;
  return new ApolloLink((operation, forward) => {
    link ??= import('./socket').then(({ createSocketLink }) => createSocketLink(headers));
    link.catch(() => (link = undefined));
    return from(link).pipe(switchMap((socket) => socket.request(operation, forward)));
  });
}

export function createApiClient(options: ApiClientOptions = {}) {
  const { typePolicies, headers, onUnauthenticated = redirectToLogin } = options;
  const loginGuard = new ErrorLink(({ error }) => {
    if (hasErrorCode(error, 'UNAUTHENTICATED')) onUnauthenticated();
  });
  const transport = ApolloLink.split(
    ({ operationType }) => operationType === 'subscription',
    lazySocketLink(headers),
    new HttpLink({ uri: '/graphql', headers }),
  );
  return new ApolloClient({
    link: loginGuard.concat(transport),
    cache: createCache(typePolicies),
    enhancedClientAwareness: { transport: false },
  });
}
