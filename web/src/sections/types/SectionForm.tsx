import { ContactForm } from '../contact/ContactForm';
import { subjectFor } from '../contact/request';
import { Intro } from '../parts/Intro';
import { Section } from '../parts/Section';
import type { SectionProps } from '../SectionList';
import styles from './SectionForm.module.css';

export interface SectionFormValue {
  title: string;
  text: string;
  subject: string;
  isSubjectHidden: boolean;
  thankYou: string;
}

export function SectionForm({ value }: SectionProps<SectionFormValue>) {
  const { title, text, subject, isSubjectHidden, thankYou } = value;
  return (
    <Section tone="soft">
      <div className={styles.columns}>
        <Intro title={title} text={text} />
        <ContactForm
          key={subject}
          subject={subjectFor(subject)}
          isSubjectHidden={isSubjectHidden}
          thankYou={thankYou}
        />
      </div>
    </Section>
  );
}
