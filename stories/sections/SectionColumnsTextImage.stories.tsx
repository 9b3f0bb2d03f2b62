import type { SectionColumnsTextImageValue } from '../../web/src/sections/types/SectionColumnsTextImage';
import { button, somePictures } from '../fixtures/content';
import { sectionStories, type SectionStory } from '../support/sectionStories';

const section = sectionStories<SectionColumnsTextImageValue>('sectionColumnsTextImage', {
  subtitle: 'Unser Sauerteig',
  title: '24 Stunden Ruhe für jeden Laib',
  text: '<p>Lange Reife macht das Brot saftig und hält es eine Woche frisch.</p>',
  buttons: [button('Zur Backstube')],
  images: somePictures(3),
  imageSide: 'right',
  hasScrollArrow: true,
});

export default { ...section.meta, title: 'Sections/Text and images' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;

export const ImagesLeft: SectionStory = { args: { imageSide: 'left', hasScrollArrow: false } };
