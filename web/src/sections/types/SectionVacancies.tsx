import { formatDecimal } from '../../shared/format/number';
import { formatDay } from '../../shared/format/time';
import { Markdown } from '../../shared/markdown/Markdown';
import { LinkButton } from '../../shared/ui/Button';
import { WithAside } from '../parts/Aside';
import { Card, CardList } from '../parts/Card';
import { Facts } from '../parts/Facts';
import { entryHeading, Intro } from '../parts/Intro';
import { Section } from '../parts/Section';
import type { SectionProps } from '../SectionList';
import styles from './SectionVacancies.module.css';

interface Job {
  title: string;
  text: string;
  hours: string | null;
  start: string;
  isPartTimePossible: boolean;
}

export interface SectionVacanciesValue {
  title: string;
  text: string;
  jobs: Job[];
  closingTitle: string;
  comment: string;
  email: string;
}

function JobCard({ job, as: Heading }: { job: Job; as: 'h2' | 'h3' }) {
  return (
    <Card>
      {job.title && <Heading>{job.title}</Heading>}
      {job.text && <Markdown>{job.text}</Markdown>}
      <div className={styles.footer}>
        <Facts
          facts={{
            Wochenstunden: job.hours && formatDecimal(job.hours),
            'Eintritt ab': job.start && formatDay(job.start),
            'Teilzeit möglich': job.isPartTimePossible,
          }}
        />
        <LinkButton to="/kontakt?subject=jobs" title={job.title}>
          Bewerben
        </LinkButton>
      </div>
    </Card>
  );
}

export function SectionVacancies({ value }: SectionProps<SectionVacanciesValue>) {
  const { title, text, jobs, closingTitle, comment, email } = value;
  const Heading = entryHeading(title);
  const aside = (comment || email) && (
    <>
      {comment && <p>{comment}</p>}
      {email && <a href={`mailto:${email}`}>{email}</a>}
    </>
  );
  return (
    <Section>
      <Intro title={title} text={text} />
      {(jobs.length > 0 || closingTitle || aside) && (
        <WithAside aside={aside}>
          <CardList>
            {jobs.map((job, index) => (
              <JobCard key={index} job={job} as={Heading} />
            ))}
          </CardList>
          {closingTitle && <Heading className={styles.closing}>{closingTitle}</Heading>}
        </WithAside>
      )}
    </Section>
  );
}
