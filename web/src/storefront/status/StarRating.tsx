import { IconStar } from '@tabler/icons-react';
import { useId } from 'react';
import styles from './StarRating.module.css';

interface StarRatingProps {
  label: string;
  /** From 1 to 5, or 0 while unrated. */
  value: number;
  onChange: (value: number) => void;
}

export function StarRating({ label, value, onChange }: StarRatingProps) {
  const id = useId();
  return (
    <div role="radiogroup" aria-labelledby={id} className={styles.rating}>
      <span id={id}>{label}</span>
      {[1, 2, 3, 4, 5].map((stars) => (
        <span key={stars} className={styles.star} data-filled={stars <= value}>
          <IconStar aria-hidden />
          <input
            type="radio"
            name={id}
            aria-label={stars === 1 ? '1 Stern' : `${stars} Sterne`}
            checked={stars === value}
            onChange={() => onChange(stars)}
          />
        </span>
      ))}
    </div>
  );
}
