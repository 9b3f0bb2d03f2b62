import { expect, expectAccessible, test } from './support/fixtures';
import { button, deleteRecord, dialogButton, save, textbox } from './support/office';

test.use({ shop: 'empty' });

const file = (name: string, buffer: Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer,
});

test('images are uploaded, described, used, replaced and deleted', async ({
  staffPage: page,
  api,
}) => {
  const branch = await api.post('/branches', { identifier: 'markt', name: 'Am Markt' });
  await page.goto('/backend#/images');
  await expect(page.getByText('Noch keine Bilder')).toBeVisible();
  const picture = async (name: string, width: number) =>
    file(name, await page.screenshot({ clip: { x: 0, y: 0, width, height: 100 } }));

  await page
    .getByLabel('Bild hochladen')
    .setInputFiles([
      file('kaputt.png', Buffer.from('kein Bild')),
      await picture('fassade.png', 300),
    ]);
  await expect(page.getByRole('link', { name: 'fassade' })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('kaputt.png');
  await expectAccessible(page);

  await page.goto(`/backend#/branches/${branch.id}`);
  await button(page, 'Bilder hinzufügen').click();
  await page.getByRole('dialog').getByRole('button', { name: 'fassade' }).click();
  await page.getByLabel('Bild hochladen').setInputFiles(await picture('theke.png', 200));
  await expect(page.getByText('2 ausgewählt')).toBeVisible();
  await expectAccessible(page);
  await dialogButton(page, 'Übernehmen').click();
  await save(page);

  await page.goto('/backend#/images');
  await page.getByRole('link', { name: 'fassade' }).click();
  await expect(page.getByRole('region', { name: 'Verwendung' })).toContainText('Am Markt');
  await textbox(page, 'Alternativtext').fill('Die Fassade');
  await page.getByLabel('Bild hochladen').setInputFiles(await picture('neu.png', 400));
  await expect(page.getByText('400 × 100 Pixel')).toBeVisible();
  await save(page);
  await expect(page.getByRole('img', { name: 'Die Fassade' })).toBeVisible();
  await expectAccessible(page);

  await deleteRecord(page);
  expect(await api.get(`/branches/${branch.id}`)).toMatchObject({ images: [{ width: 200 }] });
});

test('a file is dropped, renamed and deleted', async ({ staffPage: page, api }) => {
  await page.goto('/backend#/files');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Semmel;0,95'], 'preise.csv', { type: 'text/csv' }));
    return transfer;
  });
  await page.getByText('hierher ziehen').dispatchEvent('drop', { dataTransfer });
  await page.getByRole('link', { name: 'preise' }).click();
  await textbox(page, 'Name').fill('Preisliste.csv');
  await save(page);
  await expect(page.getByText('Wird nirgends verwendet.')).toBeVisible();
  await expectAccessible(page);
  const address = await page.getByRole('link', { name: 'Herunterladen' }).getAttribute('href');
  expect(await (await page.request.get(address ?? '')).text()).toBe('Semmel;0,95');

  await deleteRecord(page);
  expect(await api.get('/uploads')).toEqual([]);
});
