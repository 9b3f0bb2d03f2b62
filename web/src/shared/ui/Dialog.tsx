import { IconX } from '@tabler/icons-react';
import { useId, useRef, type ReactNode } from 'react';
import { classNames } from './classNames';
import styles from './Dialog.module.css';
import { IconButton } from './IconButton';
import { useModal } from './useModal';

interface DialogProps {
  title: string;
  /** Called for the close button, Escape and a click on the backdrop. */
  onClose: () => void;
  /** A picture above the title, from edge to edge. */
  media?: ReactNode;
  /** Actions that stay in view while the content scrolls. */
  footer?: ReactNode;
  size?: 'sm' | 'md' | 'lg';
  closeLabel?: string;
  children: ReactNode;
}

/** A modal dialog, open while it is mounted. On phones it is a bottom sheet. */
export function Dialog(props: DialogProps) {
  const { title, onClose, media, footer, size = 'md', closeLabel = 'Schließen', children } = props;
  const ref = useModal();
  const wasPressedOnBackdrop = useRef(false);
  const titleId = useId();

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={classNames(styles.dialog, styles[size])}
      onCancel={(event) => {
        // File inputs and nested dialogs report their own `cancel` here too.
        if (event.target === event.currentTarget) onClose();
      }}
      onPointerDown={(event) => {
        wasPressedOnBackdrop.current = event.target === event.currentTarget;
      }}
      onClick={(event) => {
        // A text selection that ends outside the dialog is no click on the backdrop.
        if (event.target === event.currentTarget && wasPressedOnBackdrop.current) onClose();
      }}
    >
      <div className={styles.scroller}>
        <div className={styles.close}>
          <IconButton
            label={closeLabel}
            icon={<IconX />}
            variant={media ? 'raised' : 'filled'}
            onClick={onClose}
          />
        </div>
        {media}
        <h2 id={titleId} className={styles.title}>
          {title}
        </h2>
        <div className={styles.body}>{children}</div>
      </div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
