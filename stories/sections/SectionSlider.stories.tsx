import { expect, waitFor } from 'storybook/test';
import type { SectionSliderValue } from '../../web/src/sections/types/SectionSlider';
import { somePictures } from '../fixtures/content';
import { sectionStories, type SectionStory } from '../support/sectionStories';

const section = sectionStories<SectionSliderValue>('sectionSlider', {
  title: 'Frisch aus dem Ofen',
  images: somePictures(6),
});

export default { ...section.meta, title: 'Sections/Image strip' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;

export const ByKeyboard: SectionStory = {
  async play({ canvas, userEvent }) {
    const left = canvas.getByRole('button', { name: 'Nach links' });
    const right = canvas.getByRole('button', { name: 'Nach rechts' });
    await waitFor(() => expect(right).toBeEnabled());
    await expect(left).toBeDisabled();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(left).toBeEnabled());
  },
};
