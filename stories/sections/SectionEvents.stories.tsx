import type { SectionEventsValue } from '../../web/src/sections/types/SectionEvents';
import { sectionStories } from '../support/sectionStories';

const section = sectionStories<SectionEventsValue>('sectionEvents', {
  title: 'Backen Sie mit',
  text: '<p>Kleine Gruppen, viel Mehl.</p>',
  events: [
    {
      title: 'Sauerteig für Einsteiger',
      start: '2027-05-08T14:00',
      end: '18:00',
      text: 'Sie nehmen zwei Laibe mit nach Hause.',
      price: '69',
      needsRegistration: true,
    },
    {
      title: 'Offene Backstube',
      start: '2027-06-12T09:00',
      end: '',
      text: 'Schauen Sie uns über die Schulter.',
      price: '0',
      needsRegistration: false,
    },
  ],
});

export default { ...section.meta, title: 'Sections/Events' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
