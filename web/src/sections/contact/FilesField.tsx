import { IconFile, IconUpload, IconX } from '@tabler/icons-react';
import { formatFileSize } from '../../shared/format/fileSize';
import { maximumMegabytes } from '../../shared/item/upload';
import styles from '../../shared/item/UploadField.module.css';
import { RequiredMark } from '../../shared/ui/Field';
import { IconButton } from '../../shared/ui/IconButton';

interface FilesFieldProps {
  label: string;
  files: File[];
  isRequired: boolean;
  isInvalid: boolean;
  onChange: (files: File[]) => void;
}

/** Collects files, which stay in the browser until the form is sent. */
export function FilesField({ label, files, isRequired, isInvalid, onChange }: FilesFieldProps) {
  return (
    <div className={styles.field}>
      <label className={styles.drop}>
        <input
          type="file"
          accept=".pdf,.doc,.docx,.zip"
          multiple
          aria-invalid={isInvalid}
          onChange={(event) => {
            onChange([...files, ...(event.target.files ?? [])]);
            // Otherwise choosing the same file again would go unnoticed.
            event.target.value = '';
          }}
        />
        <IconUpload aria-hidden />
        <span>
          <strong>
            {label}
            {isRequired && <RequiredMark />}
          </strong>
          <small>PDF, DOC, DOCX oder ZIP, zusammen max. {maximumMegabytes} MB</small>
        </span>
      </label>
      {files.map((file, index) => (
        <div key={index} className={styles.file}>
          <span className={styles.preview}>
            <IconFile aria-hidden />
          </span>
          <span className={styles.name}>{file.name}</span>
          <small>{formatFileSize(file.size)}</small>
          <IconButton
            label={`${file.name} entfernen`}
            icon={<IconX />}
            onClick={() => onChange(files.toSpliced(index, 1))}
          />
        </div>
      ))}
    </div>
  );
}
