import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { TicketLineFragment } from './print.generated';
import { TicketSheet } from './TicketSheet';
import styles from './TicketSheet.module.css';

let clearTray: (() => void) | undefined;

/** Opens the browser's print dialog with nothing but this ticket. */
export function printSheet(lines: readonly TicketLineFragment[]) {
  clearTray?.();
  const tray = document.body.appendChild(document.createElement('div'));
  tray.className = styles.tray ?? '';
  const root = createRoot(tray);
  flushSync(() => root.render(<TicketSheet lines={lines} />));

  // Tablets report `afterprint` before they have drawn the page, so the next input clears up.
  const listeners = new AbortController();
  const clear = () => {
    listeners.abort();
    root.unmount();
    tray.remove();
    clearTray = undefined;
  };
  clearTray = clear;
  window.print();
  for (const input of ['pointerdown', 'keydown']) {
    window.addEventListener(input, clear, { signal: listeners.signal });
  }
}
