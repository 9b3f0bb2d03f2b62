import { Button, Group } from '@mantine/core';
import { LOAD_FAILURE } from '../../../shared/api/errors';
import { Notice } from '../../../shared/ui/Notice';
import type { FormState } from './useForm';

interface StaleNoticeProps {
  form: FormState;
  failure: string;
  onReload?: () => Promise<unknown>;
  onOverwrite: () => Promise<unknown>;
}

const scrollTo = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: 'center' });
};

/** Appears when saving was refused because a colleague saved first. */
export function StaleNotice({ form, failure, onReload, onOverwrite }: StaleNoticeProps) {
  if (!form.errors.some(({ code }) => code === 'STALE')) return null;
  return (
    <div key={form.refusals} ref={scrollTo}>
      <Notice tone="warning" role="alert" title="Jemand anderes hat diesen Eintrag geändert">
        Ihre Eingaben sind noch da, aber nicht gespeichert. Laden Sie den neuen Stand und verwerfen
        Sie Ihre Eingaben, oder überschreiben Sie die Felder, die Sie geändert haben.
        <Group gap="xs" mt="xs">
          {onReload && (
            <Button
              variant="default"
              disabled={form.isSubmitting}
              onClick={() => void form.submit(LOAD_FAILURE, onReload)}
            >
              Neu laden
            </Button>
          )}
          <Button
            variant="default"
            disabled={form.isSubmitting}
            onClick={() => void form.submit(failure, onOverwrite)}
          >
            Überschreiben
          </Button>
        </Group>
      </Notice>
    </div>
  );
}
