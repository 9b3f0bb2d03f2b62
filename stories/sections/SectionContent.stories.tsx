import { expect } from 'storybook/test';
import type { SectionContentValue } from '../../web/src/sections/types/SectionContent';
import { button, priceList, somePictures } from '../fixtures/content';
import { sectionStories, type SectionStory } from '../support/sectionStories';

const section = sectionStories<SectionContentValue>('sectionContent', {
  subtitle: 'Handwerk',
  title: 'Ein Blick in die Backstube',
  text: '<p>Um zwei Uhr früh geht bei uns das Licht an.</p>',
  buttons: [button('')],
  images: somePictures(3),
  files: [priceList],
});

export default { ...section.meta, title: 'Sections/Content' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;

export const DefaultLabels: SectionStory = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Mehr erfahren' })).toBeVisible();
    await expect(canvas.getByRole('link', { name: /^Download/ })).toHaveAttribute('download');
  },
};

export const LinkedPageIsGone: SectionStory = {
  args: { buttons: [button('Zur Aktion', '')] },
  play: ({ canvas }) => expect(canvas.queryByText('Zur Aktion')).toBeNull(),
};
