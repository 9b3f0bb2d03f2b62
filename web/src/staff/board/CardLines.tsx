import { amountText } from '../../shared/format/units';
import type { BoardOrderFragment as Order } from './desk.generated';
import styles from './OrderCard.module.css';
import { isMadeIn } from './useBoard';

type Line = Order['items'][number];

export function CardLines({ lines, departmentId }: { lines: Line[]; departmentId: string | null }) {
  const own = lines.filter((line) => isMadeIn(line, departmentId));
  const others = lines.length - own.length;
  return (
    <ul className={styles.lines}>
      {own.map((line, index) => (
        <li key={index}>
          <strong>{amountText(line)}</strong> {line.name}
          <Details line={line} />
        </li>
      ))}
      {others > 0 && (
        <li className={styles.minor}>
          + {others} {others === 1 ? 'Position' : 'Positionen'} anderer Abteilungen
        </li>
      )}
    </ul>
  );
}

function Details({ line: { parts, components } }: { line: Line }) {
  return (
    <div className={styles.details}>
      {parts
        .filter(({ values, uploads }) => values.length + uploads.length > 0)
        .map(({ name, values, uploads }, index) => (
          <div key={index}>
            {name}: <b>{values.join(', ')}</b>
            {uploads.map((file) => (
              <a key={file.url} href={file.url} download>
                {file.name}
              </a>
            ))}
          </div>
        ))}
      {components.map((component, index) => (
        <div key={index}>
          {amountText(component)} {component.name}
        </div>
      ))}
    </div>
  );
}
