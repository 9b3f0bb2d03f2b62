import type { SectionBlockValue } from '../../web/src/sections/types/SectionBlock';
import { sectionStories } from '../support/sectionStories';

const section = sectionStories<SectionBlockValue>('sectionBlock', {
  block: {
    id: '1',
    body: [
      {
        type: 'wysiwyg',
        value: '<h2>Betriebsurlaub</h2><p>Im August bleibt der Ofen eine Woche kalt.</p>',
      },
    ],
  },
});

export default { ...section.meta, title: 'Sections/Block' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
