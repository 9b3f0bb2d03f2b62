import { ActionIcon, Button, Group, Input, Stack } from '@mantine/core';
import { IconPaperclip, IconPhotoPlus, IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { SortableList } from '../fields/SortableList';
import { anchor, type Binding } from '../form/field';
import { libraries, useLibrary, type MediaKind } from './library';
import styles from './Media.module.css';
import { MediaPicker } from './MediaPicker';

interface MediaFieldProps<Value> {
  field: Binding<Value>;
  label: string;
  description?: ReactNode;
  required?: boolean;
}

export const ImageField = (props: MediaFieldProps<string | null>) => (
  <MediaField kind="image" {...props} field={asList(props.field)} />
);

export const ImagesField = (props: MediaFieldProps<string[]>) => (
  <MediaField kind="image" isMultiple {...props} />
);

export const FileField = (props: MediaFieldProps<string | null>) => (
  <MediaField kind="file" {...props} field={asList(props.field)} />
);

export const FilesField = (props: MediaFieldProps<string[]>) => (
  <MediaField kind="file" isMultiple {...props} />
);

function asList(field: Binding<string | null>): Binding<string[]> {
  return {
    ...field,
    value: field.value ? [field.value] : [],
    set: ([id]) => field.set(id ?? null),
  };
}

function MediaField(props: MediaFieldProps<string[]> & { kind: MediaKind; isMultiple?: boolean }) {
  const { kind, isMultiple, field, label, ...wrapper } = props;
  const { singular, plural } = libraries[kind];
  const ids = field.value;
  const [isPicking, setPicking] = useState(false);
  const { items, isLoading } = useLibrary(kind, 200, ids.length > 0 ? { ids } : undefined);
  const find = (id: string) => items?.find((item) => item.id === id);
  const nameOf = (id: string) =>
    find(id) || isLoading ? find(id)?.name || singular : 'Nicht mehr vorhanden';
  const Icon = kind === 'image' ? IconPhotoPlus : IconPaperclip;
  const singleAction = `${singular} ${ids.length > 0 ? 'ändern' : 'auswählen'}`;

  return (
    <div role="group" aria-label={label} {...anchor(field, label)}>
      <Input.Wrapper label={label} labelElement="div" error={field.error} {...wrapper}>
        <Stack gap="xs" mb={6}>
          <SortableList
            layout="grid"
            items={ids}
            itemKey={(id) => id}
            itemName={nameOf}
            onReorder={(next) => field.set(next)}
          >
            {(id, handle) => (
              <div className={styles.tile}>
                <img src={find(id)?.preview} alt="" />
                <span className={styles.caption}>{nameOf(id)}</span>
                {ids.length > 1 && <span className={styles.corner}>{handle}</span>}
                <span className={styles.corner} data-end>
                  <ActionIcon
                    variant="subtle"
                    color="gray"
                    aria-label={`${nameOf(id)} entfernen`}
                    onClick={() => field.set(ids.filter((other) => other !== id))}
                  >
                    <IconX size={16} />
                  </ActionIcon>
                </span>
              </div>
            )}
          </SortableList>
          <Group>
            <Button
              variant="default"
              leftSection={<Icon size={16} />}
              onClick={() => setPicking(true)}
            >
              {isMultiple ? `${plural} hinzufügen` : singleAction}
            </Button>
          </Group>
        </Stack>
      </Input.Wrapper>
      {isPicking && (
        <MediaPicker
          kind={kind}
          isMultiple={isMultiple}
          onPick={(picked) => field.set(isMultiple ? [...new Set([...ids, ...picked])] : picked)}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
