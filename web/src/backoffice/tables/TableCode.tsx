import { QRCodeSVG } from 'qrcode.react';
import styles from './TableCode.module.css';

function lengthOf(number: string) {
  if (number.length <= 2) return 'short';
  return number.length <= 4 ? 'medium' : 'long';
}

/** The checkout tells guests to look for the number in the middle of the code. */
export function TableCode({ table }: { table: { identifier: string; url: string } }) {
  const { identifier, url } = table;
  return (
    <div className={styles.code}>
      {/* The highest error correction makes up for what the number covers. */}
      <QRCodeSVG value={url} level="H" marginSize={4} title={`QR-Code für Tisch ${identifier}`} />
      <span className={styles.inset} data-length={lengthOf(identifier)} aria-hidden>
        {identifier}
      </span>
    </div>
  );
}
