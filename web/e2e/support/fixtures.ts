import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import type { RestClient } from './rest';
import { startServer, type Credentials, type Server, type ServerOptions } from './server';

export { expect };
export { expectAccessible } from './axe';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

interface Options {
  /** `shared` is the worker's demo shop. `demo` and `empty` give each test a server of its own. */
  shop: 'shared' | 'demo' | 'empty';
  /** The visitor's earlier answer to the cookie banner; `unanswered` shows the banner. */
  consent: 'accepted' | 'declined' | 'unanswered';
}

interface Fixtures {
  /** The server that `page`, `api` and `staffPage` talk to. */
  server: Server;
  /** REST as an administrator. */
  api: RestClient;
  /** An administrator's page, in a browser context of its own. */
  staffPage: Page;
  /** Opens a page in a new browser context, signed in when `user` is given. */
  openPage: (options?: BrowserContextOptions & { user?: Credentials }) => Promise<Page>;
  /** Starts a further server, which ends with the test. */
  startServer: (options?: ServerOptions) => Promise<Server>;
}

async function answerCookieBanner(
  context: BrowserContext,
  server: Server,
  consent: Options['consent'],
) {
  if (consent !== 'unanswered') {
    await context.addCookies([{ name: 'cookie-consent', value: consent, url: server.url }]);
  }
}

export const test = base.extend<Options & Fixtures, { sharedServer: () => Promise<Server> }>({
  shop: ['shared', { option: true }],
  consent: ['declined', { option: true }],

  sharedServer: [
    async ({}, use) => {
      let started: Promise<Server> | undefined;
      await use(() => (started ??= startServer()));
      await (await started)?.stop();
    },
    { scope: 'worker' },
  ],

  startServer: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (options) => {
      const server = await startServer(options);
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },

  server: async ({ shop, sharedServer, startServer }, use) => {
    await use(await (shop === 'shared' ? sharedServer() : startServer({ demo: shop === 'demo' })));
  },

  baseURL: ({ server }, use) => use(server.url),

  api: ({ server }, use) => use(server.api),

  context: async ({ context, server, consent }, use) => {
    await answerCookieBanner(context, server, consent);
    await use(context);
  },

  openPage: async ({ browser, server, consent }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async ({ user, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      await answerCookieBanner(context, server, consent);
      if (user) await expect(await context.request.post('/api/login', { data: user })).toBeOK();
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  staffPage: async ({ openPage, server }, use) => {
    await use(await openPage({ user: server.createUser('ROLE_ADMIN') }));
  },
});
