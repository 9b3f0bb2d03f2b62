import { expect } from 'storybook/test';
import type { SectionGalleryValue } from '../../web/src/sections/types/SectionGallery';
import { somePictures } from '../fixtures/content';
import { sectionStories, type SectionStory } from '../support/sectionStories';

const section = sectionStories<SectionGalleryValue>('sectionGallery', {
  title: 'Einblicke',
  text: '<p>Aus Backstube und Kaffeehaus.</p>',
  images: somePictures(10),
});

export default { ...section.meta, title: 'Sections/Gallery' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;

export const ShowsAllOnRequest: SectionStory = {
  globals: { viewport: { value: 'phone' } },
  parameters: { docs: { disable: true } },
  async play({ canvas, userEvent }) {
    await expect(canvas.getAllByRole('link')).toHaveLength(4);
    await userEvent.click(canvas.getByRole('button', { name: 'Alle Bilder anzeigen' }));
    await expect(canvas.getAllByRole('link')).toHaveLength(10);
    await expect(canvas.getAllByRole('link')[4]).toHaveFocus();
  },
};

export const EightFitOnDesktop: SectionStory = {
  args: { images: somePictures(8) },
  globals: { viewport: { value: 'desktop' } },
  async play({ canvas }) {
    await expect(canvas.getAllByRole('link')).toHaveLength(8);
    await expect(canvas.queryByRole('button')).toBeNull();
  },
};
