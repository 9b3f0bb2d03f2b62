import type { SectionProductsValue } from '../../web/src/sections/types/SectionProducts';
import { button, shownCategory, shownProducts } from '../fixtures/content';
import { sectionStories } from '../support/sectionStories';

const section = sectionStories<SectionProductsValue>('sectionProducts', {
  title: 'Unsere Lieblinge',
  text: '<p>Heute bestellt, morgen früh abgeholt.</p>',
  products: shownProducts,
  categories: [shownCategory],
  buttons: [button('Zum ganzen Sortiment')],
});

export default { ...section.meta, title: 'Sections/Products' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
