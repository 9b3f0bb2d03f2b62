import { useApolloClient } from '@apollo/client/react';
import { Progress, Text } from '@mantine/core';
import { useState } from 'react';
import { errorMessage } from '../../shared/api/errors';
import { ReferenceField } from '../kit/fields/ReferenceField';
import type { Binding } from '../kit/form/field';
import { FileDrop } from '../kit/media/FileDrop';
import { VideoAddressDocument, VideoOptionsDocument } from './segments.generated';
import { MAX_VIDEO_MEGABYTES, measureVideo, uploadVideo } from './videos';

interface VideoFieldProps {
  field: Binding<string | null>;
  /** Told the seconds of a newly chosen video. */
  onLength: (seconds: number) => void;
}

/** Chooses a video from the library, or uploads one. */
export function VideoField({ field, onLength }: VideoFieldProps) {
  const client = useApolloClient();
  const [share, setShare] = useState<number>();
  const [error, setError] = useState<string>();

  async function choose(id: string | null) {
    field.set(id);
    if (!id) return;
    // Without the length, the duration stays as it is.
    const answer = await client
      .query({ query: VideoAddressDocument, variables: { id } })
      .catch(() => undefined);
    const seconds = answer?.data?.file && (await measureVideo(answer.data.file.url));
    if (seconds) onLength(seconds);
  }

  async function send(file: File) {
    setError(undefined);
    setShare(0);
    try {
      await choose(await uploadVideo(file, setShare));
    } catch (cause) {
      setError(errorMessage(cause, 'Video konnte nicht hochgeladen werden.'));
    } finally {
      setShare(undefined);
    }
  }

  return (
    <>
      <ReferenceField
        field={{ ...field, set: (id) => void choose(id) }}
        query={VideoOptionsDocument}
        label="Video aus der Mediathek"
        description="Es läuft ohne Ton."
        required
      />
      <FileDrop
        label="Video hochladen"
        title="Video hierher ziehen oder auswählen"
        hint={`MP4 oder WebM, bis ${MAX_VIDEO_MEGABYTES} MB`}
        extensions={['mp4', 'webm']}
        disabled={share !== undefined}
        onFile={(file) => void send(file)}
      />
      {share !== undefined && <Progress value={share * 100} aria-label="Video wird hochgeladen" />}
      {error && (
        <Text c="red" role="alert">
          {error}
        </Text>
      )}
    </>
  );
}
