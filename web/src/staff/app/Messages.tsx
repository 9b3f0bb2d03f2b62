import { Button, Notification, Stack } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { dismissError, retryError, useErrorEntries } from '../../shared/api/errorEntries';

/** Passing confirmations, and failed calls that stay until they are repeated or dismissed. */
export function Messages() {
  const entries = useErrorEntries();
  return (
    <>
      <Notifications position="bottom-center" containerWidth={360} limit={3} />
      {/* Centred, because a page's actions are at its top right. */}
      <Stack
        gap="xs"
        pos="fixed"
        top={8}
        left={12}
        right={12}
        mx="auto"
        maw={420}
        style={{ zIndex: 400 }}
      >
        {entries.map((entry) => (
          <Notification
            key={entry.id}
            color="red"
            title={entry.message}
            withBorder
            closeButtonProps={{ 'aria-label': 'Meldung schließen' }}
            onClose={() => dismissError(entry.id)}
          >
            {entry.retry && (
              <Button variant="default" size="xs" mt={6} onClick={() => void retryError(entry)}>
                Erneut versuchen
              </Button>
            )}
          </Notification>
        ))}
      </Stack>
    </>
  );
}
