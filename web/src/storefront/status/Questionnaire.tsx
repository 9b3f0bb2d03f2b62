import { useMutation } from '@apollo/client/react';
import { useState } from 'react';
import { Button } from '../../shared/ui/Button';
import { Card } from '../../shared/ui/Card';
import { Notice } from '../../shared/ui/Notice';
import { TextArea } from '../../shared/ui/TextField';
import { StarRating } from './StarRating';
import { QuestionnaireSubmitDocument, type StatusOrderFragment } from './status.generated';
import { useOrderAction } from './useOrderAction';

const questions = [
  ['rating', 'Insgesamt'],
  ['foodRating', 'Essen'],
  ['serviceRating', 'Service'],
  ['processRating', 'Bestellvorgang'],
] as const;

export function Questionnaire({ order: { uid, hash } }: { order: StatusOrderFragment }) {
  const [submit] = useMutation(QuestionnaireSubmitDocument);
  const { run, isBusy, error } = useOrderAction('Bewertung konnte nicht gesendet werden.');
  const [input, setInput] = useState({
    rating: 0,
    foodRating: 0,
    serviceRating: 0,
    processRating: 0,
    comment: '',
  });
  const isComplete = questions.every(([name]) => input[name] > 0);

  async function send() {
    const { data } = await submit({ variables: { uid, hash, input } });
    return data?.orderQuestionnaireSubmit;
  }

  return (
    <Card title="Wie hat es Ihnen gefallen?">
      <div>
        {questions.map(([name, label]) => (
          <StarRating
            key={name}
            label={label}
            value={input[name]}
            onChange={(stars) => setInput({ ...input, [name]: stars })}
          />
        ))}
      </div>
      {isComplete && (
        <TextArea
          label="Kommentar (optional)"
          maxLength={2000}
          value={input.comment}
          onChange={(event) => setInput({ ...input, comment: event.target.value })}
        />
      )}
      {error && <Notice tone="error">{error}</Notice>}
      <Button disabled={!isComplete} isBusy={isBusy} onClick={() => run(send)}>
        Bewertung senden
      </Button>
    </Card>
  );
}
