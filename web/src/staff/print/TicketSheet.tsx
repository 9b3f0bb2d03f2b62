import type { TicketLineFragment } from './print.generated';
import styles from './TicketSheet.module.css';

/** A ticket as the printers get it, set for whatever paper the browser prints on. */
export function TicketSheet({ lines }: { lines: readonly TicketLineFragment[] }) {
  return (
    <article className={styles.sheet} aria-label="Bon">
      {lines.map(({ text, value, style, isCentered, isIndented }, index) =>
        style === 'RULE' ? (
          <hr key={index} />
        ) : (
          <p
            key={index}
            data-style={style}
            data-centered={isCentered || undefined}
            data-indented={isIndented || undefined}
          >
            <span>{text}</span>
            {value && <span>{value}</span>}
          </p>
        ),
      )}
    </article>
  );
}
