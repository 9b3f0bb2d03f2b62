import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { button, save, textbox } from './support/office';

async function drag(page: Page, what: Locator, across: number, down: number) {
  await what.hover();
  const { x, y, width, height } = (await what.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + across, y + height / 2 + down, { steps: 3 });
  await page.mouse.up();
}

/** A PNG's size, and the box around all its pixels of each colour. */
function measure(page: Page, png: Buffer, colours: number[][]) {
  return page.evaluate(
    async ({ base64, colours }) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext('2d')!;
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      const boxes = colours.map(([red, green, blue]) => {
        const box = { left: width, top: height, right: 0, bottom: 0 };
        for (let at = 0; at < data.length; at += 4) {
          if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
          const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
          box.left = Math.min(box.left, x);
          box.top = Math.min(box.top, y);
          box.right = Math.max(box.right, x + 1);
          box.bottom = Math.max(box.bottom, y + 1);
        }
        return box;
      });
      return { width, height, boxes };
    },
    { base64: png.toString('base64'), colours },
  );
}

test('a template is drawn with mouse and keyboard, filled with a product and downloaded', async ({
  staffPage: page,
  api,
}) => {
  const name = 'Überbackene Käsespätzle mit Röstzwiebeln und großem Häuptelsalat für zwei';
  await api.post('/products', { name, price: 23.5, tax: 10 });
  await page.goto('/backend#/image-templates/new');
  await textbox(page, 'Name').fill('Wochenhit');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('Quadratischer Beitrag');
  const sheet = page.getByRole('group', { name: 'Zeichenfläche' });

  await button(page, 'Text hinzufügen').click();
  await page.getByRole('menuitem', { name: 'Produktname' }).click();
  await page.getByRole('combobox', { name: 'Schriftart' }).selectOption('Lora');

  // Dropped two pixels of the screen short of the corner, the shape snaps into it.
  await button(page, 'Form hinzufügen').click();
  await textbox(page, 'Farbe').fill('rot');
  await button(page, 'Speichern').click();
  await expect(textbox(page, 'Farbe')).toHaveAccessibleDescription(/keine gültige Farbe/);
  await textbox(page, 'Farbe').fill('#ff0000');
  const shape = sheet.getByRole('button', { name: 'Rechteck' });
  const zoom = (await sheet.boundingBox())!.width / 1080;
  await drag(page, shape, 2 - 300 * zoom, 2 - 300 * zoom);
  await expect(textbox(page, 'Von links')).toHaveValue('0');
  const corner = sheet.locator('span').nth(4);
  await drag(page, corner, 600 * zoom - 2, 60 * zoom - 2);
  await expect(textbox(page, 'Breite')).toHaveValue('1080');
  await shape.press('Shift+ArrowDown');
  await expect(textbox(page, 'Von oben')).toHaveValue('10');
  await shape.press('Delete');
  await expect(shape).toBeHidden();
  await page.keyboard.press('Control+z');
  await button(page, 'Rückgängig').click();

  await button(page, 'Rechteck verschieben').press('Space');
  await expect(page.getByText(/Position 1 von 2/)).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowDown');
    await expect(page.getByText('Position 2 von 2.')).toBeAttached({ timeout: 1000 });
  }).toPass();
  await page.keyboard.press('Space');
  await expect(sheet.getByRole('button').first()).toHaveAccessibleName('Rechteck');
  await save(page);
  await expect(page.getByRole('heading', { name: 'Wochenhit' })).toBeVisible();

  const { id } = await api.find('/image-templates', { identifier: 'wochenhit' });
  expect(await api.get(`/image-templates/${id}/layers`)).toMatchObject([
    { type: 'shape', x: 0, y: 0, width: 1080, height: 540 },
    { type: 'text', binding: 'productName', font: 'Lora', x: 120, y: 450, width: 840, height: 180 },
  ]);

  await page.getByRole('combobox', { name: 'Vorschau mit Produkt' }).fill('Überbackene');
  await page.getByRole('option', { name }).click();
  await expect(sheet.getByRole('img', { name })).toBeVisible();
  await expectAccessible(page);
  const downloading = page.waitForEvent('download');
  await button(page, 'PNG herunterladen').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^wochenhit-ueberbackene.*\.png$/);

  const red = [255, 0, 0];
  const black = [0, 0, 0];
  const png = await measure(page, await readFile(await download.path()), [red, black]);
  const [shapeBox, letters] = png.boxes;
  expect([png.width, png.height]).toEqual([1080, 1080]);
  expect(shapeBox).toEqual({ left: 0, top: 0, right: 1080, bottom: 540 });
  // The overlong name has shrunk into its layer, and still fills most of it.
  expect(letters!.right - letters!.left).toBeGreaterThan(600);
  expect(letters!.left >= 120 && letters!.right <= 960).toBe(true);
  expect(letters!.top >= 450 && letters!.bottom <= 630).toBe(true);

  // Uploaded into a layer, the same picture has its red half above the middle of the template.
  await button(page, 'Rechteck ausblenden').click();
  await button(page, 'Bild hinzufügen').click();
  await page.getByRole('menuitem', { name: 'Eigenes Bild' }).click();
  await button(page, 'Bild auswählen').click();
  await page.getByLabel('Bild hochladen').setInputFiles(await download.path());
  const colourAt = (x: number, y: number) =>
    sheet
      .getByRole('img')
      .evaluate(
        (canvas: HTMLCanvasElement, at) =>
          [...canvas.getContext('2d')!.getImageData(at.x, at.y, 1, 1).data].slice(0, 3),
        { x, y },
      );
  await expect.poll(() => colourAt(540, 320)).toEqual(red);
  expect(await colourAt(540, 280)).toEqual([255, 255, 255]);
});
