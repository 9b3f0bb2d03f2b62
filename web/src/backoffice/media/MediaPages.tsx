import { useApolloClient } from '@apollo/client/react';
import { Button, Image } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatFileSize } from '../../shared/format/fileSize';
import { imageUrl } from '../../shared/images/imageUrl';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import type { Form } from '../kit/form/useForm';
import { valuesOf } from '../kit/form/values';
import type { MediaKind } from '../kit/media/library';
import { UploadZone } from '../kit/media/UploadZone';
import { Card } from '../kit/page/Card';
import { Facts } from '../kit/page/Facts';
import { notify } from '../kit/page/feedback';
import { Columns } from '../kit/page/Page';
import { Timestamp } from '../kit/page/Timestamp';
import { RecordPage } from '../kit/resource/RecordPage';
import { refetchScreen } from '../kit/resource/resource';
import { Usages } from '../kit/resource/Usages';
import { FileRecordDocument, FileUpdateDocument, type FileFormFragment } from './files.generated';
import {
  ImageRecordDocument,
  ImageUpdateDocument,
  type ImageFormFragment,
} from './images.generated';
import { originLabels } from './origins';
import { files, images } from './resource';

type Medium = ImageFormFragment | FileFormFragment;

const blank = { name: '', alt: '' };

const shared = {
  blank,
  toValues: (medium: typeof blank) => valuesOf(medium, blank),
  toInput: (values: typeof blank) => values,
  actions: ({ url }: { url: string }) => (
    <Button
      component="a"
      href={url}
      download
      variant="default"
      leftSection={<IconDownload size={16} />}
    >
      Herunterladen
    </Button>
  ),
};

export function ImagePage() {
  return (
    <RecordPage
      resource={images}
      query={ImageRecordDocument}
      update={ImageUpdateDocument}
      title={(image) => image.name || images.singular}
      {...shared}
    >
      {(form, image) =>
        image && (
          <MediumCards
            form={form}
            medium={image}
            preview={imageUrl(image)}
            facts={{ Abmessungen: `${image.width} × ${image.height} Pixel` }}
          >
            <Replacement kind="image" id={image.id} />
          </MediumCards>
        )
      }
    </RecordPage>
  );
}

export function FilePage() {
  return (
    <RecordPage
      resource={files}
      query={FileRecordDocument}
      update={FileUpdateDocument}
      title={(file) => file.name || files.singular}
      {...shared}
    >
      {(form, file) =>
        file && (
          <MediumCards
            form={form}
            medium={file}
            preview={file.previewUrl}
            facts={{ Herkunft: originLabels[file.origin] }}
          >
            {file.origin === 'LIBRARY' && <Replacement kind="file" id={file.id} />}
          </MediumCards>
        )
      }
    </RecordPage>
  );
}

interface MediumCardsProps {
  form: Form<typeof blank>;
  medium: Medium;
  preview: string;
  facts: Record<string, string>;
  children: ReactNode;
}

function MediumCards({ form, medium, preview, facts, children }: MediumCardsProps) {
  const aside = (
    <>
      <Card>
        <TextField field={form.at('name')} label="Name" />
        <TextAreaField
          field={form.at('alt')}
          label="Alternativtext"
          description="Beschreibt den Inhalt für Menschen, die ihn nicht sehen können, und für Suchmaschinen."
        />
        <Facts
          facts={{
            Datei: `${medium.extension.toUpperCase()}, ${formatFileSize(medium.size)}`,
            ...facts,
            Hochgeladen: <Timestamp at={medium.createdAt} />,
          }}
        />
      </Card>
      <Card title="Verwendung">
        <Usages records={[medium]} />
      </Card>
    </>
  );
  return (
    <Columns aside={aside}>
      <Card>
        <Image
          src={preview}
          alt={medium.alt || 'Vorschau'}
          fit="scale-down"
          mah={460}
          radius="md"
          bg="var(--office-ground)"
        />
        {children}
      </Card>
    </Columns>
  );
}

function Replacement({ kind, id }: { kind: MediaKind; id: string }) {
  const client = useApolloClient();
  const { singular } = kind === 'image' ? images : files;
  return (
    <UploadZone
      kind={kind}
      replaces={id}
      label={`${singular} an allen Stellen ersetzen`}
      onUploaded={() => {
        notify(`${singular} ersetzt`);
        void refetchScreen(client);
      }}
    />
  );
}
