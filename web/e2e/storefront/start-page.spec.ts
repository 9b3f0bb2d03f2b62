import { expect, expectAccessible, PHONE, test } from '../support/fixtures';
import { createBranch } from './soupShop';

test('the demo overview is accessible and fits a phone', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  await expect(page.getByRole('main').locator('a[href="/store/mitte"]').first()).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    PHONE.width,
  );
});

test.describe('a new shop', () => {
  test.use({ shop: 'empty' });

  test('the overview finds branches by words and by tag', async ({ page, api }) => {
    const plugins = {
      enablePluginHomePage: false,
      enablePluginSearch: true,
      enablePluginTags: true,
    };
    await api.post('/config', { ...plugins, seoTitle: 'Suppentheke' });
    await page.goto('/');
    await expect(page.getByText('Hier können Sie bald bestellen')).toBeVisible();

    const description = '<p>Täglich <strong>frisch</strong></p>';
    await api.post('/divisions', {
      identifier: 'alle',
      name: 'Alle',
      title: 'Unsere Lokale',
      description,
    });
    const vegan = await api.post('/tags', { name: 'Vegan' });
    await createBranch(api, { tags: [vegan.id] });
    await createBranch(api, {
      identifier: 'graz',
      name: 'Stand am Markt',
      zipCode: '8010',
      city: 'Graz',
      openingHours: [],
      closedMessage: 'Wir bauen um.',
    });
    await createBranch(api, { identifier: 'geheim', name: 'Probeküche', isPublic: false });
    await page.reload();

    const cards = page.getByRole('list', { name: 'Standorte' }).getByRole('link');
    const search = page.getByPlaceholder('PLZ / Ort');
    await expect(page).toHaveTitle('Unsere Lokale - Suppentheke');
    await expect(page.locator('meta[name=description]')).toHaveAttribute(
      'content',
      'Täglich frisch',
    );
    await expect(page.getByText('1 Standort geöffnet')).toBeVisible();
    await expect(cards).toHaveText([/Imbiss am Eck.*Durchgehend geöffnet/, /Wir bauen um\./]);

    await search.fill(' linz,8010 ');
    await expect(cards).toHaveText([/Stand am Markt/]);
    await page.getByRole('button', { name: 'Vegan' }).click();
    await expect(page.getByText('Leider wurden keine Ergebnisse gefunden.')).toBeVisible();
    await expectAccessible(page);
    await search.clear();
    await expect(cards).toHaveText([/Imbiss am Eck/]);

    await cards.click();
    await expect(page).toHaveURL('/store/imbiss');
    await expect(page).toHaveTitle('Imbiss am Eck - Suppentheke');
  });

  test('the home page leads to the only branch, until a site replaces it', async ({
    page,
    api,
  }) => {
    await api.post('/config', { enablePluginHomePage: true });
    await createBranch(api, {
      phone: '+43 1 000 00 01',
      isDeliveryHoursEnabled: true,
      deliveryHours: [{ type: 'friday', from: '11:00', to: '14:00' }],
    });
    await page.goto('/');

    const main = page.getByRole('main');
    const link = (name: string) => main.getByRole('link', { name });
    await expect(link('Online Bestellen')).toHaveAttribute('href', '/store/imbiss');
    await expect(link('Anrufen')).toHaveAttribute('href', 'tel:+4310000001');
    await expect(link('Anfahrt')).toHaveAttribute(
      'href',
      /destination=Mustergasse%201%2C%201070%20Wien$/,
    );
    await expect(main.locator('dl > div')).toHaveText(['Mo – So00:00 – 24:00']);
    await main.getByRole('button', { name: 'Lieferzeiten' }).click();
    await expect(main.locator('dl > div')).toHaveText([
      'Mo – DoGeschlossen',
      'Freitag11:00 – 14:00',
      'Sa – SoGeschlossen',
    ]);
    await expectAccessible(page);

    const content = { body: [{ type: 'wysiwyg', value: '<p>Grüß Gott!</p>' }] };
    await api.post('/sites', { name: 'Start', path: '', type: 'default', isPublic: true, content });
    await page.reload();
    await expect(main).toContainText('Grüß Gott!');
    await expect(link('Anrufen')).toBeHidden();
  });
});
