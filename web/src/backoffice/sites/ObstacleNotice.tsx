import { Button, Group } from '@mantine/core';
import { Notice } from '../../shared/ui/Notice';
import type { Draft } from './useDraft';

/** Says why the draft is not saved, and what can be done about it. */
export function ObstacleNotice({ draft }: { draft: Draft }) {
  const { obstacle, form } = draft;
  if (!obstacle) return null;
  if (obstacle.kind !== 'colleague') {
    return (
      <Notice tone="warning" role="alert" title="Der Entwurf ist nicht gespeichert">
        {obstacle.message ?? 'Der Shop ist gerade nicht erreichbar.'} Ihre Eingaben bleiben hier
        erhalten und werden gespeichert, sobald es wieder geht.
      </Notice>
    );
  }
  return (
    <Notice tone="warning" role="alert" title="Jemand anderes hat diese Seite geändert">
      Ihre Eingaben sind noch da, aber nicht gespeichert. Laden Sie den neuen Stand, oder ersetzen
      Sie den Entwurf durch Ihre Fassung.
      <Group gap="xs" mt="xs">
        <Button variant="default" disabled={form.isSubmitting} onClick={draft.reload}>
          Neu laden
        </Button>
        <Button variant="default" disabled={form.isSubmitting} onClick={draft.overwrite}>
          Überschreiben
        </Button>
      </Group>
    </Notice>
  );
}
