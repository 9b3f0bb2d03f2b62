import { IconDownload } from '@tabler/icons-react';
import { formatFileSize } from '../../shared/format/fileSize';
import type { ShownFile } from '../schema/shown';
import styles from './DownloadButton.module.css';

/** A link that saves a file, and says beforehand what it is. */
export function DownloadButton({ file, label }: { file: ShownFile; label?: string }) {
  return (
    <a href={file.url} download={file.name} className={styles.download}>
      <IconDownload aria-hidden />
      <span>
        <strong>{label || 'Download'}</strong>
        <small>
          {label ? file.extension.toUpperCase() : file.name}, {formatFileSize(file.size)}
        </small>
      </span>
    </a>
  );
}
