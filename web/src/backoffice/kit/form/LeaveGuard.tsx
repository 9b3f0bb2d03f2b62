import { Button, Group, Modal, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useEffect } from 'react';
import { useBlocker } from 'react-router-dom';

/** Pass to `navigate` where leaving needs no question, as after saving or deleting. */
export const UNGUARDED = { state: 'unguarded' };

interface LeaveGuardProps {
  isDirty: boolean;
  /** The changes are about to be saved by themselves, so leaving waits for that instead of asking. */
  isSaving?: boolean;
}

/** Asks before the user leaves unsaved changes behind. A screen can have only one. */
export function LeaveGuard({ isDirty, isSaving }: LeaveGuardProps) {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      isDirty &&
      currentLocation.pathname !== nextLocation.pathname &&
      (historyAction === 'POP' || nextLocation.state !== UNGUARDED.state),
  );
  useWindowEvent('beforeunload', (event) => {
    if (isDirty) event.preventDefault();
  });
  useEffect(() => {
    if (isSaving && !isDirty) blocker.proceed?.();
  }, [blocker, isDirty, isSaving]);
  if (blocker.state !== 'blocked' || isSaving) return null;

  return (
    <Modal opened title="Seite ohne Speichern verlassen?" onClose={blocker.reset}>
      <Text>Ihre Änderungen gehen verloren, wenn Sie diese Seite verlassen.</Text>
      <Group justify="end" mt="lg" gap="xs">
        <Button variant="default" data-autofocus onClick={blocker.reset}>
          Weiter bearbeiten
        </Button>
        <Button color="red" onClick={blocker.proceed}>
          Seite verlassen
        </Button>
      </Group>
    </Modal>
  );
}
