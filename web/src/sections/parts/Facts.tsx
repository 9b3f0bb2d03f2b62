import styles from './Facts.module.css';

/** Named values in a row. Empty ones are left out, and a boolean reads 'Ja' or 'Nein'. */
export function Facts({ facts }: { facts: Record<string, string | boolean | null> }) {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value !== null && value !== '')
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{typeof value === 'boolean' ? (value ? 'Ja' : 'Nein') : value}</dd>
          </div>
        ))}
    </dl>
  );
}
