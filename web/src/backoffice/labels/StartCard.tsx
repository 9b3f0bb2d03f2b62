import type { Binding } from '../kit/form/field';
import { Card } from '../kit/page/Card';
import styles from './StartCard.module.css';

interface StartCardProps {
  rows: number;
  columns: number;
  /** How many labels are printed. */
  count: number;
  start: Binding<number>;
}

/** The first sheet. Its places are radio buttons, which gives them the arrow keys. */
export function StartCard({ rows, columns, count, start }: StartCardProps) {
  const places = Array.from({ length: rows * columns }, (_, index) => index + 1);
  function usageOf(place: number) {
    if (place < start.value) return 'gone';
    return place < start.value + count ? 'printed' : 'free';
  }
  return (
    <Card
      title="Erstes freies Etikett"
      description="Bei einem angebrochenen Bogen wählen Sie, wo der Druck beginnt."
    >
      <div
        className={styles.sheet}
        style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
        role="radiogroup"
        aria-label="Erstes freies Etikett"
      >
        {places.map((place) => (
          <label key={place} data-usage={usageOf(place)}>
            <input
              type="radio"
              name="start"
              aria-label={`Etikett ${place}`}
              checked={place === start.value}
              onChange={() => start.set(place)}
            />
            {place === start.value && place}
          </label>
        ))}
      </div>
    </Card>
  );
}
