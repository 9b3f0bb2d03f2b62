import { expect } from 'storybook/test';
import type { SectionFormValue } from '../../web/src/sections/types/SectionForm';
import { sectionStories, type SectionStory } from '../support/sectionStories';

const section = sectionStories<SectionFormValue>('sectionForm', {
  title: 'Erzählen Sie uns von Ihrem Fest',
  text: '<p>Wir antworten innerhalb von zwei Werktagen.</p>',
  subject: 'event',
  isSubjectHidden: false,
  thankYou: '',
});

export default { ...section.meta, title: 'Sections/Contact form' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;

export const Application: SectionStory = { args: { subject: 'jobs', isSubjectHidden: true } };

export const WithMistakes: SectionStory = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText(/E-Mail/), 'anna@example');
    await userEvent.tab();
    await expect(canvas.getByLabelText(/E-Mail/)).toBeInvalid();
    await expect(canvas.getByRole('button', { name: 'Anfrage senden' })).toBeDisabled();
  },
};
