import { expect, expectAccessible, test } from './support/fixtures';
import { button, textbox } from './support/office';

test('signing in leads to the wanted screen, and signing out ends the session', async ({
  page,
  server,
  api,
}) => {
  const { username, password } = server.createUser('ROLE_MANAGER', 'mitte');
  const user = await api.find('/users', { username });
  await api.put(`/users/${user.id}`, { isPasswordExpired: true });

  await page.goto('/backend#/tables?q=12');
  await page.getByLabel('Benutzername').fill(username);
  await page.getByLabel('Passwort').fill('falsch');
  await button(page, 'Anmelden').click();
  await expect(page.getByRole('alert')).toContainText(/Zugangsdaten|falsch/);
  await expectAccessible(page);

  await page.getByLabel('Passwort').fill(password);
  await button(page, 'Anmelden').click();
  await page.getByLabel('Neues Passwort').fill('ein-ganz-neues-passwort');
  await button(page, 'Anmelden').click();
  await expect(page.getByRole('link', { name: 'Tisch 12' })).toBeVisible();

  await page.getByRole('button', { name: 'Konto' }).click();
  await page.getByRole('menuitem', { name: 'Abmelden' }).click();
  await expect(page).toHaveURL('/backend/login');
  expect((await page.request.get('/api/orders')).status()).toBe(401);
});

test('a login link works once and leaves the address bar', async ({ page, startServer }) => {
  const server = await startServer();
  const link = await server.printed(/http\S+#link=\S+/);
  await page.goto(link);
  await expect(button(page, 'Anmelden')).toBeVisible();
  expect(page.url()).not.toContain('link=');
  await button(page, 'Anmelden').click();
  await expect(page.getByRole('heading', { name: 'Willkommen' })).toBeVisible();

  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('ungültig oder abgelaufen');
});

test.describe('on the first run', () => {
  test.use({ shop: 'empty' });

  test('the set-up link creates the administrator', async ({ page, server }) => {
    await page.goto(await server.printed(/http\S+#setup=\S+/));
    await textbox(page, 'Name des Shops').fill('Konditorei Probe');
    await textbox(page, 'Benutzername').fill('chefin');
    await page.getByLabel('Passwort').fill('kurz');
    await button(page, 'Shop einrichten').click();
    await expect(page.getByRole('alert')).toContainText('Passwort:');
    await expectAccessible(page);

    await page.getByLabel('Passwort').fill('lang-genug-2027');
    await button(page, 'Shop einrichten').click();
    await expect(page.getByRole('banner')).toContainText('Konditorei Probe');
    await page.getByRole('navigation').getByRole('link', { name: 'Filialen' }).click();
    await expect(page.getByText('Legen Sie Ihre erste Filiale an')).toBeVisible();
    await expectAccessible(page);
  });
});
