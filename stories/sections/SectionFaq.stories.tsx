import type { SectionFaqValue } from '../../web/src/sections/types/SectionFaq';
import { sectionStories } from '../support/sectionStories';

const section = sectionStories<SectionFaqValue>('sectionFaq', {
  title: 'Häufige Fragen',
  questions: [
    { question: 'Wie früh muss ich bestellen?', answer: '<p>Drei Werktage vorher genügen.</p>' },
    { question: 'Liefern Sie auch am Sonntag?', answer: '<p>Ja, ab zwanzig Gästen.</p>' },
  ],
});

export default { ...section.meta, title: 'Sections/FAQ' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
