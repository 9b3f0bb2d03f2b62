import { expect, expectAccessible, test } from '../support/fixtures';
import { placeOrder } from './guide';

test('a partner runs the examples in the explorer', async ({ staffPage: page, server }) => {
  const problems: string[] = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(server.url)) {
      problems.push(request.url());
    }
  });
  const result = page.getByRole('region', { name: 'Result Window' });
  async function run(example: string) {
    await page.getByRole('button', { name: example, exact: true }).click();
    await page.getByRole('button', { name: /^Execute query/ }).click();
  }

  await page.goto('/graphql');
  await expect(page).toHaveURL('/screen/explorer');
  await page.getByRole('textbox', { name: 'Query Editor' }).press('Tab');
  await expect(page.getByRole('textbox', { name: 'Query Editor' })).not.toBeFocused();
  await run('Menu');
  await expect(result).toContainText('"categories"');
  await expectAccessible(page);

  // The administrator's cookie counts for nothing here.
  await run('Products');
  await expect(result).toContainText('UNAUTHENTICATED');
  const token = server.run(['token', 'create', 'admin']);
  await page.getByLabel('Token').fill(token);
  await run('Products');
  await expect(result).toContainText('"totalCount"');

  await run('OrderChanged');
  await expect(result).toContainText('Verbunden');
  await expect(result).toContainText((await placeOrder(server)).uid);

  await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
  await expect(page.getByRole('link', { name: 'Subscription', exact: true })).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    token,
  );
  expect(problems).toEqual([]);
});
