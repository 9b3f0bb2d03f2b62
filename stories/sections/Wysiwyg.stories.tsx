import { sectionStories } from '../support/sectionStories';

const section = sectionStories(
  'wysiwyg',
  '<h2>So bleibt Brot frisch</h2><p>Am besten in <strong>Leinen</strong> oder Steingut.</p><ul><li>Nie in den Kühlschrank</li><li>Mit der Schnittfläche nach unten</li></ul>',
);

export default { ...section.meta, title: 'Sections/Rich text' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;
