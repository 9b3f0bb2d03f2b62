import { devices, type Page } from '@playwright/test';
import { expect, expectAccessible, test as base } from '../support/fixtures';
import { startDeployment } from './deployment';
import { addSoup, cartOf, createSoupShop } from './soupShop';

const test = base.extend<{ deployment: Awaited<ReturnType<typeof startDeployment>> }>({
  deployment: async ({ server }, use) => {
    const deployment = await startDeployment(server.url);
    await use(deployment);
    deployment.stop();
  },
});

test.use({ shop: 'empty' });
test.beforeEach(({ api }) => createSoupShop(api, { enablePluginPWA: true }));

const installed = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

function storedPaths(page: Page) {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
}

test.describe('the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('offers a new version, and the cart survives the restart', async ({ page, deployment }) => {
    await page.goto(`${deployment.url}/store/imbiss`);
    await addSoup(page);
    await installed(page);

    deployment.isUpdated = true;
    await page.reload();
    const restart = page.getByRole('button', { name: 'App neustarten' });
    await expect(restart).toBeVisible();
    await expect(page.locator('html')).not.toHaveAttribute('data-release');
    await expectAccessible(page);

    await restart.click();
    await expect(page.locator('html')).toHaveAttribute('data-release', '2');
    await expect(cartOf(page)).toContainText('Frittatensuppe');
    await expect(restart).toBeHidden();
  });

  test('warns while offline, also when the app starts', async ({ page, context, deployment }) => {
    await page.goto(`${deployment.url}/store/imbiss`);
    await addSoup(page);
    await installed(page);

    deployment.isReachable = false;
    await context.setOffline(true);
    await expect(page.getByRole('alert', { name: 'Sie sind offline' })).toContainText(
      'Bitte überprüfen Sie Ihre Internetverbindung.',
    );
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Erneut versuchen' }).click();
    await expect(page.getByRole('heading', { name: 'Sie sind offline' })).toBeVisible();
    await expectAccessible(page);

    deployment.isReachable = true;
    await context.setOffline(false);
    await expect(cartOf(page)).toContainText('Frittatensuppe');
  });

  test('stores only the app, and goes when the plugin is off', async ({ staffPage: page, api }) => {
    await page.goto('/store/imbiss');
    await installed(page);
    await page.goto('/backend');
    await expect(page.locator('script[src^="/backend/"]')).toBeAttached();
    await page.goto('/api/users/me');
    await expect(page.locator('body')).toContainText('ROLE_ADMIN');
    await page.goto('/store/imbiss');
    await addSoup(page);
    expect((await storedPaths(page)).filter((path) => !path.startsWith('/assets/'))).toEqual([
      '/index.html',
    ]);

    await api.post('/config', { enablePluginPWA: false });
    await page.reload();
    await expect.poll(() => storedPaths(page)).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    await expect(page.locator('link[rel=manifest]')).toHaveCount(0);
    await expect(page.getByRole('button', { name: 'App installieren' })).toBeHidden();
  });
});

test.describe('installing', () => {
  test.use({ consent: 'unanswered' });
  const promptOf = (page: Page) => page.getByRole('region', { name: 'Suppentheke als App' });

  test('an iPhone is prompted after consent, may decline, and gets instructions', async ({
    openPage,
  }) => {
    const { userAgent, viewport } = devices['iPhone 15'];
    const page = await openPage({ userAgent, viewport });
    await page.clock.install();
    await page.goto('/');
    await page.getByRole('button', { name: 'Akzeptieren' }).click();
    await expect(promptOf(page)).toBeVisible();
    await page.reload();
    await expect(promptOf(page)).toBeVisible();
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Nicht jetzt' }).click();
    expect(await page.context().cookies()).toContainEqual(
      expect.objectContaining({ name: 'pwa-dismiss', value: 'true' }),
    );
    await page.reload();
    const footerLink = page.getByRole('button', { name: 'App installieren' });
    await footerLink.waitFor();
    await page.clock.runFor(6_000);
    await expect(promptOf(page)).toBeHidden();

    await footerLink.click();
    await expect(page.getByRole('dialog')).toContainText('Zum Home-Bildschirm');
    await expectAccessible(page);
  });

  test("Chrome's own dialog is used where it is offered", async ({ page }) => {
    await page.goto('/');
    await page.getByRole('button', { name: 'Akzeptieren' }).click();
    // A headless browser makes no offer of its own.
    await page.evaluate(() => {
      const prompt = async () => {
        window.dispatchEvent(new Event('appinstalled'));
        return { outcome: 'accepted' };
      };
      window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await promptOf(page).getByRole('button', { name: 'Installieren' }).click();
    await page.getByRole('button', { name: 'Jetzt installieren' }).click();
    await page.getByRole('dialog', { name: 'App installiert' }).getByText('Fertig').click();
    await expect(page.getByRole('button', { name: 'App installieren' })).toBeHidden();
  });
});
