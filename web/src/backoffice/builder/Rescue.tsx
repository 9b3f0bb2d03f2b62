import { Button, Group } from '@mantine/core';
import { useEffect, useState } from 'react';
import { sessionStore } from '../../shared/storage/storage';
import { Notice } from '../../shared/ui/Notice';
import type { Form } from '../kit/form/useForm';
import { useStaff } from '../session/staff';

/**
 * Keeps unsaved values in the browser tab, and offers them again after a reload or a new login.
 * `name` tells the record from all others.
 */
export function Rescue<Values>({ form, name }: { form: Form<Values>; name: string }) {
  const key = `unsaved:${useStaff().me.id}:${name}`;
  const [found, setFound] = useState(() => sessionStore.read(key) as Values | undefined);
  const unsaved = form.isDirty ? form.value : found;

  useEffect(() => {
    if (unsaved) sessionStore.write(key, unsaved);
    return () => sessionStore.remove(key);
  }, [key, unsaved]);

  if (!found) return null;
  const restore = () => {
    form.set(found);
    setFound(undefined);
  };
  return (
    <Notice tone="warning" role="status" title="Nicht gespeicherte Eingaben gefunden">
      Ihre letzten Eingaben in diesem Tab sind nicht beim Shop angekommen. Zurückgeholt ersetzen sie
      den Stand, den Sie jetzt sehen.
      <Group gap="xs" mt="xs">
        <Button variant="default" onClick={restore}>
          Eingaben zurückholen
        </Button>
        <Button variant="default" onClick={() => setFound(undefined)}>
          Verwerfen
        </Button>
      </Group>
    </Notice>
  );
}
