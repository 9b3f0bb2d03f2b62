import type { GraphiQLProps } from 'graphiql';
import { getOperationAST, OperationTypeNode, parse, type ExecutionResult } from 'graphql';

const failure = (message: string) => ({ errors: [{ message }] }) as unknown as ExecutionResult;
const UNREACHABLE = 'Der Server ist nicht erreichbar. Bitte versuchen Sie es erneut.';
const INTERRUPTED = 'Die Verbindung wurde unterbrochen. Bitte starten Sie die Subscription erneut.';
const WAITING = { extensions: { status: 'Verbunden. Das nächste Ereignis erscheint hier.' } };

type Send = (accept: string, signal?: AbortSignal) => Promise<Response>;

async function request(send: Send): Promise<ExecutionResult> {
  try {
    return (await (await send('application/json')).json()) as ExecutionResult;
  } catch {
    return failure(UNREACHABLE);
  }
}

/** Reports each server-sent result, and resolves to whether the server has ended them itself. */
async function readEvents(response: Response, onResult: (result: ExecutionResult) => void) {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (rest + chunk.value).split('\n\n');
    rest = events.pop()!;
    for (const event of events) {
      if (event.startsWith('event: complete')) return true;
      const data = /^data: (.+)/ms.exec(event)?.[1];
      if (data) onResult(JSON.parse(data) as ExecutionResult);
    }
  }
  return false;
}

interface Observer {
  next: (result: ExecutionResult) => void;
  complete: () => void;
}

function subscribe(send: Send, observer: Observer) {
  const stop = new AbortController();
  async function follow() {
    const response = await send('text/event-stream', stop.signal);
    if (!response.ok) return observer.next((await response.json()) as ExecutionResult);
    observer.next(WAITING);
    if (!(await readEvents(response, observer.next))) observer.next(failure(INTERRUPTED));
  }
  void follow()
    .catch(() => stop.signal.aborted || observer.next(failure(INTERRUPTED)))
    .then(() => stop.signal.aborted || observer.complete());
  return { unsubscribe: () => stop.abort() };
}

/** Just after a change of tab, GraphiQL still names the operation of the tab before. */
function operationIn(query: string, name?: string | null) {
  try {
    const document = parse(query);
    return getOperationAST(document, name) ?? getOperationAST(document);
  } catch {
    // The server words the syntax error.
    return undefined;
  }
}

/**
 * Calls the API as a partner's program would: with the token, and never with the login cookie.
 * A WebSocket cannot leave the cookie out, so subscriptions use server-sent events.
 */
export function createFetcher(currentToken: () => string): GraphiQLProps['fetcher'] {
  return (params, { headers } = {}) => {
    const operation = operationIn(params.query, params.operationName);
    // The schema is public, and should load even while the token is wrong.
    const token = params.operationName === 'IntrospectionQuery' ? '' : currentToken();
    const send: Send = (accept, signal) =>
      fetch('/graphql', {
        method: 'POST',
        credentials: 'omit',
        headers: {
          Accept: accept,
          'Content-Type': 'application/json',
          ...(token && { Authorization: `Bearer ${token}` }),
          ...headers,
        },
        body: JSON.stringify({ ...params, operationName: operation?.name?.value }),
        signal,
      });

    if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) return request(send);
    return { subscribe: (observer) => subscribe(send, observer as Observer) };
  };
}
