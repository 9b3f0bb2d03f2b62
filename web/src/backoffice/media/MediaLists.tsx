import { useApolloClient } from '@apollo/client/react';
import { Checkbox, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { formatFileSize } from '../../shared/format/fileSize';
import { imageUrl } from '../../shared/images/imageUrl';
import { ADMINS } from '../app/feature';
import { nameColumn } from '../kit/list/columns';
import type { Selection } from '../kit/list/DataTable';
import { enumFilter } from '../kit/list/filters';
import { ListPage } from '../kit/list/ListPage';
import type { MediaKind } from '../kit/media/library';
import type { LibraryImageFragment } from '../kit/media/media.generated';
import styles from '../kit/media/Media.module.css';
import { UploadZone } from '../kit/media/UploadZone';
import { Timestamp } from '../kit/page/Timestamp';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { FileListDocument } from './files.generated';
import { ImageListDocument } from './images.generated';
import { originLabels } from './origins';
import { files, images } from './resource';

const newestFirst = { field: 'CREATED_AT', direction: 'DESC' } as const;

function Uploads({ kind }: { kind: MediaKind }) {
  const client = useApolloClient();
  return <UploadZone kind={kind} isMultiple onUploaded={() => void refetchScreen(client)} />;
}

export function ImageList() {
  return (
    <ListPage
      resource={images}
      query={ImageListDocument}
      rowName={(image) => image.name}
      defaultSort={newestFirst}
      createAction={null}
      columns={[
        nameColumn,
        {
          header: 'Datum',
          sort: 'CREATED_AT',
          cell: (image) => <Timestamp at={image.createdAt} />,
        },
        { header: 'Größe', sort: 'SIZE', cell: (image) => formatFileSize(image.size) },
      ]}
      renderRows={(rows, selection) => <ImageGrid rows={rows} selection={selection} />}
      empty={{
        title: 'Noch keine Bilder',
        text: 'Laden Sie Fotos Ihrer Produkte und Filialen hoch. Die passenden Größen entstehen von selbst.',
      }}
    >
      <Uploads kind="image" />
    </ListPage>
  );
}

function ImageGrid<Row extends LibraryImageFragment>({
  rows,
  selection,
}: {
  rows: Row[];
  selection?: Selection<Row>;
}) {
  return (
    <ul className={styles.grid} data-large aria-label={images.plural}>
      {rows.map((image) => (
        <li key={image.id}>
          <Link
            to={`${images.path}/${image.id}`}
            className={styles.tile}
            data-selected={selection?.has(image) || undefined}
          >
            <img src={imageUrl(image, 'tiny')} alt="" loading="lazy" />
            <span className={styles.caption}>
              {image.name || images.singular}
              <Text component="span" display="block" inherit c="dimmed">
                {image.alt ? `${image.width} × ${image.height}` : 'Ohne Alternativtext'}
              </Text>
            </span>
          </Link>
          {selection && (
            <Checkbox
              pos="absolute"
              top={8}
              left={8}
              aria-label={`${image.name || images.singular} auswählen`}
              checked={selection.has(image)}
              onChange={() => selection.toggle(image)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function FileList() {
  const seesCustomersFiles = useStaff().can(ADMINS);
  return (
    <ListPage
      resource={files}
      query={FileListDocument}
      rowName={(file) => file.name}
      rowImage={(file) => (
        <span className={styles.thumbnail}>
          <img src={file.previewUrl} alt="" loading="lazy" />
        </span>
      )}
      defaultSort={newestFirst}
      createAction={null}
      filters={
        seesCustomersFiles
          ? [enumFilter('origin', 'Herkunft', originLabels, (origin) => ({ origin }))]
          : []
      }
      columns={[
        { header: 'Name', sort: 'NAME', cell: (file) => file.name || files.singular },
        { header: 'Typ', cell: (file) => file.extension.toUpperCase() },
        { header: 'Herkunft', cell: (file) => originLabels[file.origin] },
        {
          header: 'Hochgeladen',
          sort: 'CREATED_AT',
          isMinor: true,
          cell: (file) => <Timestamp at={file.createdAt} />,
        },
        {
          header: 'Größe',
          sort: 'SIZE',
          align: 'right',
          cell: (file) => formatFileSize(file.size),
        },
      ]}
      empty={{
        title: 'Noch keine Dateien',
        text: 'Laden Sie hoch, was Ihre Seiten zum Download anbieten sollen, etwa eine Speisekarte als PDF.',
      }}
    >
      <Uploads kind="file" />
    </ListPage>
  );
}
