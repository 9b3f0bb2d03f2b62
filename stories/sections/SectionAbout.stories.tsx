import type { SectionAboutValue } from '../../web/src/sections/types/SectionAbout';
import { button, pictures } from '../fixtures/content';
import { sectionStories } from '../support/sectionStories';

const section = sectionStories<SectionAboutValue>('sectionAbout', {
  icon: pictures.wheat,
  title: 'Ihre Bäckerei ums Eck',
  text: '<p>Mehl, Wasser, Salz und Zeit. Mehr braucht unser Brot nicht.</p>',
  icons: ['Getreide aus der Region', 'Ohne Backmischung', 'Jede Nacht frisch'].map((label) => ({
    image: pictures.wheat,
    label,
  })),
  notice: {
    title: 'Gut zu wissen',
    items: [
      { text: 'Bestellen Sie bis 18 Uhr für den nächsten Morgen.', ...button('', '') },
      { text: '', ...button('Jetzt vorbestellen') },
    ],
  },
});

export default { ...section.meta, title: 'Sections/About' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
