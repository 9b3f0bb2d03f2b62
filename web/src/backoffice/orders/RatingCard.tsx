import { Group, Rating, Text } from '@mantine/core';
import { Card } from '../kit/page/Card';
import type { OrderDetailFragment as Order } from './orders.generated';

export function RatingCard({ questionnaire }: Pick<Order, 'questionnaire'>) {
  if (!questionnaire) return null;
  const ratings = {
    Gesamt: questionnaire.rating,
    Essen: questionnaire.foodRating,
    Service: questionnaire.serviceRating,
    Bestellvorgang: questionnaire.processRating,
  };
  return (
    <Card title="Bewertung">
      {Object.entries(ratings).map(([label, stars]) => (
        <Group key={label} justify="space-between">
          <Text>{label}</Text>
          <Rating value={stars} readOnly role="img" aria-label={`${stars} von 5 Sternen`} />
        </Group>
      ))}
      {questionnaire.comment && (
        <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          „{questionnaire.comment}“
        </Text>
      )}
    </Card>
  );
}
