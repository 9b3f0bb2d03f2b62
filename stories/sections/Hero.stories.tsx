import type { HeroValue } from '../../web/src/sections/types/Hero';
import { button, pictures } from '../fixtures/content';
import { sectionStories } from '../support/sectionStories';

const section = sectionStories<HeroValue>('hero', {
  image: pictures.bread,
  logo: pictures.wheat,
  title: 'Gutes Brot braucht Zeit',
  text: 'Wir backen jede Nacht von Hand, mit Mehl aus der Region.',
  buttons: [button('Online Bestellen'), button('Über uns')],
});

export default { ...section.meta, title: 'Sections/Hero' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
