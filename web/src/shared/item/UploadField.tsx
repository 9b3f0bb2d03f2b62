import { IconFile, IconUpload, IconX } from '@tabler/icons-react';
import { useState } from 'react';
import { IconButton } from '../ui/IconButton';
import { Notice } from '../ui/Notice';
import { Spinner } from '../ui/Spinner';
import {
  fileExtensions,
  hasExtension,
  imageExtensions,
  maximumMegabytes,
  previewUrl,
  uploadFile,
  type Upload,
} from './upload';
import styles from './UploadField.module.css';

interface UploadFieldProps {
  isImage: boolean;
  isMultiple: boolean;
  uploads: Upload[];
  onChange: (change: (uploads: Upload[]) => Upload[]) => void;
  onUpload: (finished: Promise<void>) => void;
}

/** Uploads files as soon as they are chosen or dropped, and lists them. */
export function UploadField(props: UploadFieldProps) {
  const { isImage, isMultiple, uploads, onChange, onUpload } = props;
  const [pending, setPending] = useState(0);
  const [errors, setErrors] = useState<string[]>([]);
  const extensions = isImage ? imageExtensions : fileExtensions;
  const [one, many] = isImage ? ['Bild', 'Bilder'] : ['Datei', 'Dateien'];

  async function send(files: File[]) {
    setErrors([]);
    setPending((count) => count + files.length);
    for (const file of files) {
      const result = await uploadFile(file, extensions);
      if ('error' in result) setErrors((earlier) => [...earlier, result.error]);
      else onChange((earlier) => (isMultiple ? [...earlier, result.upload] : [result.upload]));
      setPending((count) => count - 1);
    }
  }

  return (
    <div className={styles.field}>
      {uploads.map((upload) => (
        <div key={upload.id} className={styles.file}>
          <span className={styles.preview}>
            {hasExtension(upload.name, imageExtensions) ? (
              <img src={previewUrl(upload)} alt="" />
            ) : (
              <IconFile aria-hidden />
            )}
          </span>
          <span className={styles.name}>{upload.name}</span>
          <IconButton
            label={`${upload.name} entfernen`}
            icon={<IconX />}
            onClick={() => onChange((all) => all.filter(({ id }) => id !== upload.id))}
          />
        </div>
      ))}
      <label className={styles.drop}>
        <input
          type="file"
          accept={extensions.map((extension) => `.${extension}`).join(',')}
          multiple={isMultiple}
          onChange={(event) => {
            onUpload(send(Array.from(event.target.files ?? [])));
            // Otherwise choosing the same file again would go unnoticed.
            event.target.value = '';
          }}
        />
        {pending > 0 ? <Spinner label="Wird hochgeladen" /> : <IconUpload aria-hidden />}
        <span>
          <strong>
            {isMultiple ? many : one} {!isMultiple && uploads.length > 0 ? 'ersetzen' : 'auswählen'}
          </strong>
          <small>
            {isImage ? 'JPG, PNG oder GIF' : 'Dokumente, Bilder, Videos, ZIP'}, bis{' '}
            {maximumMegabytes}&nbsp;MB
          </small>
        </span>
      </label>
      {errors.map((error, index) => (
        <Notice key={index} tone="error">
          {error}
        </Notice>
      ))}
    </div>
  );
}
