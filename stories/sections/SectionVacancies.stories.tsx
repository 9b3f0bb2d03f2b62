import { expect } from 'storybook/test';
import type { SectionVacanciesValue } from '../../web/src/sections/types/SectionVacancies';
import { sectionStories, type SectionStory } from '../support/sectionStories';

const section = sectionStories<SectionVacanciesValue>('sectionVacancies', {
  title: 'Offene Stellen',
  text: '<p>Wir suchen Menschen, die früh gute Laune haben.</p>',
  jobs: [
    {
      title: 'Bäcker:in',
      text: 'Sie führen **Teige** und Ofen.\n\n- Vier-Tage-Woche\n- Brot für daheim',
      hours: '38.5',
      start: '2027-03-01',
      isPartTimePossible: false,
    },
    {
      title: 'Verkauf',
      text: 'Sie beraten an der Theke.',
      hours: null,
      start: '',
      isPartTimePossible: true,
    },
  ],
  closingTitle: 'Wir freuen uns auf Sie!',
  comment: 'Nichts Passendes dabei? Schreiben Sie uns trotzdem.',
  email: 'jobs@example.com',
});

export default { ...section.meta, title: 'Sections/Vacancies' };

export const Typical = section.typical;
export const Empty = section.empty;
export const Overlong = section.overlong;
export const Phone = section.phone;

export const BooleansAndLinks: SectionStory = {
  async play({ canvas }) {
    await expect(canvas.getByText('Nein')).toBeVisible();
    await expect(canvas.getByText('Ja')).toBeVisible();
    const [apply] = canvas.getAllByRole('link', { name: 'Bewerben' });
    await expect(apply).toHaveAttribute('href', '/kontakt?subject=jobs');
  },
};
