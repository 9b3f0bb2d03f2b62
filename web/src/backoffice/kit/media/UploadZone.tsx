import { Button, CloseButton, Group, Progress, Stack, Text } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { useEffect, useRef, useState } from 'react';
import { errorMessage } from '../../../shared/api/errors';
import { FileDrop } from './FileDrop';
import { libraries, type MediaKind } from './library';
import { upload } from './upload';

interface UploadZoneProps {
  kind: MediaKind;
  isMultiple?: boolean;
  /** The record whose content a file replaces. */
  replaces?: string;
  label?: string;
  /** Called for each file once it is stored. */
  onUploaded: (id: string) => void;
}

interface Transfer {
  key: string;
  file: File;
  share: number;
  error?: string;
}

/** Sends the chosen files one after another, each with its progress. */
export function UploadZone({ kind, isMultiple, replaces, label, onUploaded }: UploadZoneProps) {
  const { singular, plural, extensions, hint } = libraries[kind];
  const [transfers, setTransfers] = useState<Transfer[]>([]);
  const queue = useRef(Promise.resolve());
  const report = useRef(onUploaded);
  useEffect(() => {
    report.current = onUploaded;
  });

  const patch = (key: string, changes: Partial<Transfer>) =>
    setTransfers((all) => all.map((each) => (each.key === key ? { ...each, ...changes } : each)));
  const forget = (key: string) => setTransfers((all) => all.filter((each) => each.key !== key));

  function send(file: File) {
    const key = randomId();
    setTransfers((all) => [...all, { key, file, share: 0 }]);
    queue.current = queue.current.then(async () => {
      try {
        const onProgress = (share: number) => patch(key, { share });
        report.current(await upload(kind, file, { replaces, onProgress }));
        forget(key);
      } catch (error) {
        const failure = `${singular} konnte nicht ${replaces ? 'aktualisiert' : 'erstellt'} werden.`;
        patch(key, { error: errorMessage(error, failure) });
      }
    });
  }

  const title = label ?? `${isMultiple ? plural : singular} hierher ziehen oder auswählen`;

  return (
    <Stack gap="xs">
      <FileDrop
        label={`${singular} hochladen`}
        title={title}
        hint={hint}
        extensions={extensions}
        isMultiple={isMultiple}
        onFile={send}
      />
      {transfers.map(({ key, file, share, error }) => (
        <Group key={key} gap="xs" wrap="nowrap" role={error ? 'alert' : undefined}>
          <Stack gap={2} flex={1} miw={0}>
            <Text truncate>{file.name}</Text>
            {error ? (
              <Text size="xs" c="red">
                {error}
              </Text>
            ) : (
              <Progress value={share * 100} aria-label={`${file.name} wird hochgeladen`} />
            )}
          </Stack>
          {error && (
            <>
              <Button
                variant="default"
                size="xs"
                onClick={() => {
                  forget(key);
                  send(file);
                }}
              >
                Erneut versuchen
              </Button>
              <CloseButton aria-label={`${file.name} verwerfen`} onClick={() => forget(key)} />
            </>
          )}
        </Group>
      ))}
    </Stack>
  );
}
