import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { button, dialogButton, save, textbox } from './support/office';
import type { RestClient } from './support/rest';

const FULL_HD = { width: 1920, height: 1080 };
const DAY_MS = 86_400_000;

test.use({ shop: 'demo', serviceWorkers: 'allow' });

async function codeOn(tv: Page): Promise<string> {
  return tv.getByRole('status', { name: 'Kopplungscode' }).innerText();
}

const addSegment = (api: RestClient, fields: object) =>
  api.post('/digital-signage-segments', { name: 'Test', duration: 1, ...fields });

/** Loses the network and everything that the browser has cached by itself, then reloads. */
async function restartOffline(tv: Page, server: { stop: () => Promise<void> }) {
  await expect(tv.getByRole('main')).toHaveAttribute('data-stored', 'true');
  await server.stop();
  await (await tv.context().newCDPSession(tv)).send('Network.clearBrowserCache');
  await tv.context().setOffline(true);
  await tv.reload();
}

/** Films a canvas, which spares the repository a video file. */
async function recordVideo(page: Page): Promise<Buffer> {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 36 });
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const chunks: Blob[] = [];
    recorder.ondataavailable = ({ data }) => data.size > 0 && chunks.push(data);
    recorder.start(100);
    for (let frame = 0; chunks.length < 4; frame += 1) {
      Object.assign(canvas.getContext('2d')!, { fillStyle: `hsl(${frame} 80% 50%)` }).fillRect(
        0,
        0,
        64,
        36,
      );
      await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => Object.assign(recorder, { onstop: resolve }).stop());
    return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

async function choose(page: Page, field: string, option: string) {
  await page.getByRole('combobox', { name: field }).fill(option);
  await page.getByRole('option', { name: option, exact: true }).click();
}

test('a TV is paired, shows a new price at once, and plays on after a reload without a network', async ({
  page: tv,
  staffPage: office,
  api,
  server,
}) => {
  const burger = await api.find('/products', { name: 'Muster-Burger' });
  const template = await api.find('/image-templates', { identifier: 'empfehlung' });
  const board = await addSegment(api, { type: 'menuBoard', category: burger.category });
  const offer = await addSegment(api, { type: 'imageTemplate', template, product: burger });
  const entries = [{ segment: board }, { segment: offer }];
  await api.post('/digital-signage-streams', { name: 'Imbiss', entries });
  const { name: branchName } = await api.find('/branches', { identifier: 'mitte' });

  await tv.setViewportSize(FULL_HD);
  await tv.goto('/signage');
  await office.goto('/backend#/signage/devices');
  await expect(office.getByRole('link', { name: 'TVs', exact: true })).toBeInViewport();
  await office.getByRole('link', { name: 'TV koppeln' }).click();
  await textbox(office, 'Name').fill('Schaufenster');
  await office.getByRole('combobox', { name: 'Filiale' }).selectOption(String(branchName));
  await choose(office, 'Stream', 'Imbiss');
  await textbox(office, 'Kopplungscode').fill('000000');
  await button(office, 'Speichern').click();
  await expect(office.getByText('Dieser Code ist unbekannt oder abgelaufen').first()).toBeVisible();
  await textbox(office, 'Kopplungscode').fill((await codeOn(tv)).toLowerCase());
  await save(office);
  await expect(office.getByText('Online', { exact: true })).toBeVisible();

  const row = tv.getByRole('listitem').filter({ hasText: 'Muster-Burger' });
  await expect(row).toContainText('11,90 €');
  await api.put(`/products/${burger.id}`, { price: 12.4 });
  await expect(row).toContainText('12,40 €');
  await api.put(`/products/${burger.id}`, { alternativeUnits: [{ unit: 'kilogram', ratio: 4 }] });
  await expect(row).toContainText('49,60 € / kg');

  await button(office, 'Trennen').click();
  await dialogButton(office, 'Trennen').click();
  const nextCode = await codeOn(tv);
  await expect(tv).toHaveURL('/signage');
  await expectAccessible(tv);
  await button(office, 'Koppeln').click();
  await textbox(office, 'Kopplungscode').fill(nextCode);
  await dialogButton(office, 'Koppeln').click();
  await expect(row).toBeVisible();
  await expectAccessible(office);

  await restartOffline(tv, server);
  await expect(row).toContainText('12,40 €');
  await expect(row.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expect(tv.getByRole('img', { name: /Unsere Empfehlung.*12,40/ })).toBeVisible();
  const loadedFonts = () =>
    tv.evaluate(() =>
      [...document.fonts].flatMap((font) => (font.status === 'loaded' ? font.family : [])),
    );
  await expect.poll(loadedFonts).toEqual(expect.arrayContaining(['Quicksand', 'Playfair Display']));
});

test('an upright TV whose clock is 80 days behind plays by the time of the server', async ({
  page: tv,
  api,
  server,
}) => {
  const daysAround = (offset: number) =>
    [-1, 0, 1].map((day) => ({
      type: 'once',
      date: new Date(Date.now() + (offset + day) * DAY_MS).toISOString().slice(0, 10),
      from: '00:00',
      to: '00:00',
    }));
  const burger = await api.find('/products', { name: 'Muster-Burger' });
  const template = await api.find('/image-templates', { identifier: 'empfehlung' });
  const offer = await addSegment(api, { type: 'imageTemplate', template, product: burger });
  const stream = await api.post('/digital-signage-streams', { name: 'Kalender' });
  const play = (...entries: object[]) =>
    api.put(`/digital-signage-streams/${stream.id}`, { entries });

  await tv.clock.setSystemTime(Date.now() - 80 * DAY_MS);
  await tv.goto('/signage');
  const pairingCode = await codeOn(tv);
  await api.post('/digital-signage-devices', {
    name: 'Säule',
    stream,
    orientation: 'portrait',
    pairingCode,
  });

  // An empty stream, and later one whose product is gone, leave only the logo.
  await expect(tv.getByRole('main')).toHaveText('');
  await expect(tv.getByRole('img', { name: 'Genusshaus Muster' })).toBeVisible();
  await expect(tv.locator('[data-portrait]')).toBeVisible();
  await play({ segment: offer });
  await expect(tv.getByRole('img', { name: /Muster-Burger/ })).toBeVisible();
  await api.delete(`/products/${burger.id}`);
  await expect(tv.getByRole('img')).toHaveAccessibleName('Genusshaus Muster');

  // Each would stay for a day, so seeing one rules the other out.
  const on = async (title: string, offset: number) => ({
    segment: await addSegment(api, { title, duration: 86_400 }),
    schedule: daysAround(offset),
  });
  await play(await on('Damals', -80), await on('Heute', 0), await on('Später', 10));
  await expect(tv.getByRole('heading')).toHaveText('Heute');
  await restartOffline(tv, server);
  await expect(tv.getByRole('heading')).toHaveText('Heute');
});

test('a video is uploaded, put into a stream and played without a network', async ({
  page: tv,
  staffPage: office,
  api,
  server,
}) => {
  await office.goto('/backend#/signage/segments/new');
  await textbox(office, 'Name').fill('Imagefilm');
  await office.getByRole('combobox', { name: 'Art' }).selectOption('Video');
  const upload = (name: string, buffer: Buffer) =>
    office.getByLabel('Video hochladen').setInputFiles({ name, mimeType: 'video/webm', buffer });
  await upload('notiz.webm', Buffer.from('%PDF-1.7'));
  await expect(office.getByRole('alert')).toContainText('Möglich sind MP4, WEBM');
  await upload('film.webm', await recordVideo(office));
  await expect(office.locator('video')).toBeVisible();
  await save(office);

  await office.goto('/backend#/signage/streams/new');
  await expect(office.getByRole('heading', { name: 'Stream anlegen' })).toBeVisible();
  await textbox(office, 'Name').fill('Kino');
  await choose(office, 'Filmsequenz hinzufügen', 'Imagefilm');
  await expect(office.getByRole('combobox', { name: 'Filmsequenz hinzufügen' })).toHaveValue('');
  await save(office);
  await expect(office.getByRole('group', { name: 'Imagefilm' })).toContainText('Video');
  await expectAccessible(office);

  await tv.goto('/signage');
  const stream = await api.find('/digital-signage-streams', { name: 'Kino' });
  await api.post('/digital-signage-devices', {
    name: 'Foyer',
    stream,
    pairingCode: await codeOn(tv),
  });
  await expect(tv.locator('video')).toBeVisible();
  await restartOffline(tv, server);
  const played = () =>
    tv.locator('video').evaluate((video: HTMLVideoElement) => video.played.length);
  await expect.poll(played).toBeGreaterThan(0);
});
