import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '../support/fixtures';
import { RestClient } from '../support/rest';
import { example, examples, placeOrder, root, scripts, type PlacedOrder } from './guide';

interface Page {
  totalCount?: number;
  pageInfo: { hasNextPage: boolean; endCursor: string };
  edges: { node: { id: string; uid?: string; updatedAt?: string } }[];
}

async function allPages(api: RestClient, name: string, given: Record<string, unknown> = {}) {
  const { query, variables } = example(name);
  const pages: Page[] = [];
  do {
    const after = pages.at(-1)?.pageInfo.endCursor ?? null;
    const data = await api.graphql<Record<string, Page>>(query, { ...variables, ...given, after });
    pages.push(...Object.values(data));
  } while (pages.at(-1)!.pageInfo.hasNextPage);
  return { pages, nodes: pages.flatMap(({ edges }) => edges.map(({ node }) => node)) };
}

test('the operations of the partner guide do what it says', async ({ server, api }) => {
  // The two subscriptions run in protocols.spec.ts.
  expect(examples.map(({ name }) => name).join(' ')).toBe(
    'Menu Products ChangedOrders PlaceOrder OrderChanged OrderStatus',
  );
  const guest = new RestClient(server.url);
  const run = <Data>(name: string) =>
    guest.graphql<Data>(example(name).query, example(name).variables);

  expect(JSON.stringify(await run('Menu'))).toMatch(/"price":"\d+\.\d\d"/);

  const products = await allPages(api, 'Products');
  expect(products.pages.length).toBeGreaterThan(1);
  expect(new Set(products.nodes.map(({ id }) => id)).size).toBe(products.pages[0]!.totalCount);

  const earlier = (await allPages(api, 'ChangedOrders')).nodes;
  const placed = (await run<PlacedOrder>('PlaceOrder')).orderPlace;
  expect(placed.errors).toEqual([]);
  expect((await run<PlacedOrder>('PlaceOrder')).orderPlace.order.uid).toBe(placed.order.uid);

  const since = new Date(Date.parse(earlier.at(-1)!.updatedAt!) - 60_000).toISOString();
  const changed = (await allPages(api, 'ChangedOrders', { since })).nodes;
  expect(changed.map(({ uid }) => uid)).toContain(placed.order.uid);
  expect(changed.length).toBeLessThan(earlier.length);
});

test('the scripts of the partner guide run as they are printed', async ({ server }) => {
  const [setUp, firstQuery, socket, events, persisted, ...untested] = scripts;
  expect(untested).toEqual([]);
  const shell = async (script: string, env: NodeJS.ProcessEnv) =>
    (await promisify(execFile)('bash', ['-ec', script], { cwd: root, env })).stdout;

  const TOKEN = await shell(`${setUp}printf %s "$TOKEN"`, {
    ...process.env,
    THEKE_DATA: server.dataDir,
  });
  const env = { ...process.env, SHOP: server.url, TOKEN, no_proxy: '127.0.0.1' };

  expect((await shell(firstQuery!, env)).match(/"totalGross"/g)).toHaveLength(3);
  expect(await shell(persisted!, env)).toMatch(
    /PERSISTED_QUERY_NOT_FOUND.+"mitte".+"data".+"mitte"/s,
  );

  const listeners = [
    spawn(process.execPath, ['--input-type=module', '-e', socket!], { cwd: root, env }),
    spawn('bash', ['-c', `exec ${events}`], { env }),
  ];
  const heard = listeners.map((listener) => {
    const chunks: string[] = [];
    listener.stdout.on('data', (chunk) => chunks.push(String(chunk)));
    return chunks;
  });
  try {
    // Neither says when it is listening, so orders keep coming until both have heard one.
    await expect(async () => {
      await placeOrder(server);
      for (const chunks of heard) expect(chunks.join('')).toContain('{"orderChanged":{"uid":');
    }).toPass({ timeout: 30_000 });
  } finally {
    for (const listener of listeners) listener.kill();
  }
});
