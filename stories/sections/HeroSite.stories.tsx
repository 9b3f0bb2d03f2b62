import type { HeroSiteValue } from '../../web/src/sections/types/HeroSite';
import { pictures } from '../fixtures/content';
import { sectionStories } from '../support/sectionStories';

const section = sectionStories<HeroSiteValue>('heroSite', {
  image: pictures.coffee,
  title: 'Über uns',
  text: 'Drei Generationen, ein Sauerteig.',
});

export default { ...section.meta, title: 'Sections/Page header' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
