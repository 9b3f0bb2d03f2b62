import { auditServer } from 'graphql-http';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { expect, test } from '../support/fixtures';
import type { Server } from '../support/server';
import { confirmOrder, example, placeOrder } from './guide';

function connect(server: Server, token: string) {
  return createClient({
    url: `${server.url.replace('http', 'ws')}/graphql`,
    // As in HTTP, the scheme's case does not matter. The guide's example has the usual one.
    connectionParams: { Authorization: `bearer ${token}` },
    webSocketImpl: WebSocket,
    retryAttempts: 0,
  });
}

/** Opens a stream, and returns a function that waits for its next event. */
async function openEvents(server: Server, operation: object, headers = {}) {
  const response = await fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers: { Accept: 'text/event-stream', 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(operation),
  });
  expect(response.headers.get('Content-Type')).toBe('text/event-stream');
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  return {
    close: () => reader.cancel(),
    async next() {
      for (;;) {
        const event = /^event: .*?\n\n/ms.exec(text);
        if (event) {
          text = text.slice(event.index + event[0].length);
          return event[0];
        }
        const chunk = await reader.read();
        if (chunk.done) throw new Error('The stream has ended.');
        text += chunk.value;
      }
    },
  };
}

test('every audit of GraphQL over HTTP passes', async ({ server }) => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  const findings = results.flatMap((result) =>
    result.status === 'ok' ? [] : [`${result.name}: ${result.reason}`],
  );
  expect(findings).toEqual([]);
});

test('the graphql-ws client follows an order, and is told why it is refused', async ({
  server,
}) => {
  const link = await placeOrder(server);
  const client = connect(server, server.run(['token', 'create', 'admin']));
  const states = client.iterate({ ...example('OrderStatus'), variables: link });
  expect((await states.next()).value).toMatchObject({
    data: { orderStatus: { state: 'AWAITING_CONFIRMATION' } },
  });
  await confirmOrder(server, link.uid);
  expect((await states.next()).value).toMatchObject({
    data: { orderStatus: { state: 'CONFIRMED' } },
  });

  await expect(
    client.iterate({ query: '{ ...A } fragment A on Query { ...A }' }).next(),
  ).rejects.toMatchObject([{ extensions: { code: 'MALFORMED' } }]);
  const oversized = { query: '{ __typename }', variables: { text: 'x'.repeat(2_200_000) } };
  await expect(client.iterate(oversized).next()).rejects.toHaveProperty('code', 1009);
  await expect(
    connect(server, 'falsch').iterate(example('OrderChanged')).next(),
  ).rejects.toHaveProperty('code', 4403);
});

test('server-sent events carry results, refusals and the end', async ({ server }) => {
  const Authorization = `Bearer ${server.run(['token', 'create', 'admin'])}`;
  const orders = await openEvents(server, example('OrderChanged'), { Authorization });
  const { uid } = await placeOrder(server);
  let event = await orders.next();
  while (!event.includes(uid)) event = await orders.next();
  expect(event).toMatch(
    /^event: next\ndata: \{"data":\{"orderChanged":.*"state":"AWAITING_CONFIRMATION"/,
  );
  await orders.close();

  const refused = await openEvents(server, example('OrderChanged'));
  expect(await refused.next()).toContain('"code":"UNAUTHENTICATED"');
  expect(await refused.next()).toBe('event: complete\ndata:\n\n');
});
