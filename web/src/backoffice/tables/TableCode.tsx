import { QRCodeSVG } from 'qrcode.react';
import styles from './TableCode.module.css';

export function tableAddress(branch: string, table: string): string {
  return `${window.location.origin}/store/${branch}?${new URLSearchParams({ table })}`;
}

const LONGEST_INSET = 4;

/** The checkout tells guests to look for the number in the middle of the code. */
export function TableCode({ branch, table }: { branch: string; table: string }) {
  return (
    <div className={styles.code}>
      {/* The highest error correction makes up for what the number covers. */}
      <QRCodeSVG
        value={tableAddress(branch, table)}
        level="H"
        marginSize={2}
        title={`QR-Code für Tisch ${table}`}
      />
      {table.length <= LONGEST_INSET && (
        <span data-long={table.length > 2 || undefined} aria-hidden>
          {table}
        </span>
      )}
    </div>
  );
}
