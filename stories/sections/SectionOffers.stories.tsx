import type { SectionOffersValue } from '../../web/src/sections/types/SectionOffers';
import { pictures, priceList } from '../fixtures/content';
import { sectionStories } from '../support/sectionStories';

const section = sectionStories<SectionOffersValue>('sectionOffers', {
  title: 'Für Ihr Fest',
  text: '<p>Von der Jause bis zur Hochzeit.</p>',
  columns: ['Frühstück', 'Brötchen', 'Torten'].map((title) => ({
    icon: pictures.wheat,
    title,
    text: '<p>Ab zehn Personen, fertig angerichtet.</p>',
    downloads: [{ label: 'Preisliste', file: priceList }],
  })),
  icons: [pictures.wheat, pictures.wheat, pictures.wheat],
});

export default { ...section.meta, title: 'Sections/Offers' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
