import { RichText } from '../../shared/richtext/RichText';
import { Card, CardList } from '../parts/Card';
import { Intro } from '../parts/Intro';
import { Section } from '../parts/Section';
import type { SectionProps } from '../SectionList';

export interface SectionFaqValue {
  title: string;
  questions: { question: string; answer: string }[];
}

export function SectionFaq({ value: { title, questions } }: SectionProps<SectionFaqValue>) {
  return (
    <Section width="text">
      <Intro title={title} isCentered />
      <CardList>
        {questions.map(({ question, answer }, index) => (
          <Card key={index}>
            <details>
              <summary>
                <strong>{question || 'Frage'}</strong>
              </summary>
              <RichText html={answer} />
            </details>
          </Card>
        ))}
      </CardList>
    </Section>
  );
}
