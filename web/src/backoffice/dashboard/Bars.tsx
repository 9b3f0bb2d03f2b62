import styles from './Dashboard.module.css';
import { largest, magnitude, type Point } from './figures';

interface BarsProps {
  points: Point[];
  format: (value: string) => string;
  /** What a full bar stands for; the largest value when missing. */
  full?: number;
}

export function Bars({ points, format, full = largest(points) }: BarsProps) {
  return (
    <ul className={styles.bars}>
      {points.map(({ label, value }, index) => (
        <li key={index}>
          <span title={label}>{label}</span>
          <b>{format(value)}</b>
          <div aria-hidden>
            <div style={{ width: `${(100 * magnitude(value)) / full}%` }} />
          </div>
        </li>
      ))}
    </ul>
  );
}
