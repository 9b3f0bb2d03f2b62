import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { addSoup, cartOf, createSoupShop } from './soupShop';

test.use({ shop: 'empty' });

const richText = (value: string) => ({ body: [{ type: 'wysiwyg', value }] });
const published = { type: 'default', isPublic: true };
const scrollY = (page: Page) => page.evaluate(() => Math.round(window.scrollY));

test('navigation, legal pages and meta tags', async ({ page, api, server }) => {
  const branch = await createSoupShop(api, {
    description: 'Suppen aus Wien',
    termsAndConditionsText: '# AGB\n\n## Geltung\n\nEs gilt **Wiener** Recht.',
    imprint: 'https://example.com/impressum',
  });
  const content = richText('<p>Seit gestern. <a href="/store/imbiss">Zur Karte</a></p>');
  const about = await api.post('/sites', {
    ...published,
    name: 'Über uns',
    path: 'firma/ueber-uns',
    description: 'Wer wir sind',
    content,
  });
  const item = (label: string, type: string, target: unknown = '') => ({
    label,
    type,
    target: String(target),
    isEnabled: true,
  });
  await api.post('/navigations', {
    identifier: 'main',
    items: [
      { ...item('Firma', 'label'), children: [item('Über uns', 'site', about.id)] },
      item('Bestellen', 'branch', branch.id),
      { ...item('Versteckt', 'home'), isEnabled: false },
    ],
  });
  const menu = page.getByRole('dialog', { name: 'Menü' });
  const burger = page.getByRole('button', { name: 'Menü öffnen' });
  const footer = page.getByRole('contentinfo');
  const expectMeta = (name: string, value: string) =>
    expect(page.locator(`meta[name="${name}"], meta[property="${name}"]`)).toHaveAttribute(
      'content',
      value,
    );

  await page.setViewportSize(PHONE);
  await page.goto('/');
  await burger.click();
  await expect(menu.getByRole('link')).toHaveText(['Über uns', 'Bestellen']);
  await menu.getByRole('link', { name: 'Über uns' }).click();
  await expect(menu).toBeHidden();
  await expect(page).toHaveTitle('Über uns - Suppentheke');
  await expectMeta('og:title', 'Über uns - Suppentheke');
  await expectMeta('twitter:description', 'Wer wir sind');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    `${server.url}/firma/ueber-uns`,
  );
  await expect(footer).toContainText('Mustergasse 1, 1070 Wien');
  await expectAccessible(page);

  await burger.click();
  await expect(menu.locator('[aria-current=page]')).toHaveText('Über uns');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(burger).toBeFocused();

  await page.getByRole('link', { name: 'Zur Karte' }).click();
  await expect(page.getByRole('region', { name: 'Öffnungsstatus' })).toHaveText(
    /Imbiss am Eck.*geöffnet/,
  );
  await expect(footer.getByRole('link')).toHaveText([
    'Startseite',
    'Online Bestellen',
    'AGB',
    'Impressum',
  ]);
  await expect(footer.getByRole('link', { name: 'Impressum' })).toHaveAttribute('target', '_blank');
  await footer.getByRole('link', { name: 'AGB' }).click();
  await expect(page.getByRole('main').locator('strong')).toHaveText('Wiener');
  await expectMeta('description', 'Suppen aus Wien');
  await expectAccessible(page);

  for (const path of ['/site/allergens', '/gibt/es/nicht']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: '404 Not Found' })).toBeVisible();
  }
  await expectAccessible(page);
});

test('pages open at the top, at their anchor, or where they were left', async ({ page, api }) => {
  const paragraphs = 'Ein Absatz.\n\n'.repeat(80);
  await createSoupShop(api, {
    termsAndConditionsText: `${paragraphs}[Weiter](/site/privacy)`,
    privacyPolicyText: paragraphs,
  });
  const toTop = page.getByRole('button', { name: 'Nach oben' });
  const onward = page.getByRole('link', { name: 'Weiter' });

  await page.goto('/site/terms-and-conditions');
  await expect(onward).toBeVisible();
  await page.evaluate(() => window.scrollTo(0, 400));
  await expect(toTop).toBeHidden();
  await onward.scrollIntoViewIfNeeded();
  await expect(toTop).toBeVisible();
  const position = await scrollY(page);

  await onward.click();
  await expect(page.getByRole('heading', { name: 'Datenschutzerklärung' })).toBeVisible();
  await expect.poll(() => scrollY(page)).toBe(0);
  await page.goBack();
  await expect.poll(() => scrollY(page)).toBe(position);
  await toTop.click();
  await expect.poll(() => scrollY(page)).toBe(0);

  const filler = '<p>Ein Absatz.</p>'.repeat(80);
  await api.post('/sites', {
    ...published,
    name: 'Lang',
    path: 'lang',
    content: richText(`${filler}<h2 id="ziel">Ziel</h2>${filler}`),
  });
  await page.goto('/lang#ziel');
  await expect(page.getByRole('heading', { name: 'Ziel' })).toBeInViewport();
});

test('the theme and blocks of the settings dress the shop', async ({ page, api }) => {
  const block = async (identifier: string, text: string) =>
    (await api.post('/blocks', { identifier, name: text, content: richText(`<p>${text}</p>`) })).id;
  await createSoupShop(api, {
    primaryColor: '#FFE600',
    borderRadius: '0px',
    headerBlock: await block('kopf', 'Eigener Kopf'),
    footerBlock: await block('fuss', 'Eigener Fuß'),
    imprintText: 'Suppentheke GmbH',
  });
  await page.goto('/store/imbiss');
  await addSoup(page);
  const order = page.getByRole('button', { name: 'Jetzt bestellen' });
  await expect(order).toHaveCSS('background-color', 'rgb(255, 230, 0)');
  await expect(order).toHaveCSS('border-radius', '0px');
  await expect(page.getByRole('banner')).toHaveText('Eigener Kopf');
  await expect(page.getByRole('contentinfo')).toHaveText(/Eigener Fuß.*Impressum/);
  await expectAccessible(page);
});

test('staff get a toolbar and see drafts; only administrators get the panel', async ({
  page,
  staffPage,
  openPage,
  api,
  server,
}) => {
  await createSoupShop(api, { enablePluginToolbar: true });
  await api.post('/sites', {
    ...published,
    isPublic: false,
    name: 'Bald',
    path: 'bald',
    content: richText('<p>Geheim</p>'),
  });
  const toolbar = (on: Page) => on.getByRole('navigation', { name: 'Verwaltung' });
  const panel = (on: Page) => on.getByRole('complementary', { name: 'Administration' });

  await page.goto('/bald');
  await expect(page.getByRole('heading', { name: '404 Not Found' })).toBeVisible();
  await expect(toolbar(page)).toBeHidden();

  await staffPage.goto('/bald');
  await expect(toolbar(staffPage)).toContainText('Entwurf');
  await expect(panel(staffPage)).toHaveText(/test-\d.*Version \S/);
  await expectAccessible(staffPage);
  await staffPage.getByRole('banner').getByRole('link').click();
  await expect(toolbar(staffPage)).toContainText('Öffentlich');

  const employee = await openPage({ user: server.createUser('ROLE_EMPLOYEE', 'imbiss') });
  await employee.goto('/');
  await expect(toolbar(employee).getByRole('link', { name: 'Seiten' })).toHaveAttribute(
    'href',
    '/backend#/sites',
  );
  await expect(panel(employee)).toBeHidden();
});

test('a failing server gets a clear message and a retry, and the cart stays', async ({
  page,
  api,
}) => {
  await createSoupShop(api, { imprintText: 'Suppentheke GmbH' });
  await page.goto('/store/imbiss');
  await addSoup(page);

  await page.route('/graphql', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
  await page.reload();
  await expect(page.getByText('Daten konnten nicht geladen werden.')).toBeVisible();
  await expectAccessible(page);
  await page.unroute('/graphql');
  await page.getByRole('button', { name: 'Erneut versuchen' }).click();
  await expect(cartOf(page)).toContainText('Frittatensuppe');

  // As after an update that removed the file: one reload is tried, then the error page shows.
  await page.route('/assets/LegalPage-*.js', (route) => route.fulfill({ status: 404 }));
  const reloaded = page.waitForEvent('load');
  await page.getByRole('link', { name: 'Impressum' }).click();
  await reloaded;
  await expect(page.getByRole('heading', { name: '500 Internal Server Error' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Online Bestellen' }).click();
  await expect(cartOf(page)).toContainText('Frittatensuppe');
});
