import { Button, Skeleton, Stack } from '@mantine/core';
import { IconSearchOff } from '@tabler/icons-react';
import { Empty } from '../page/PageStates';

export function RowSkeleton() {
  return (
    <Stack gap="sm" p="sm" role="status" aria-label="Wird geladen">
      {[1, 2, 3, 4, 5].map((row) => (
        <Skeleton key={row} h={28} />
      ))}
    </Stack>
  );
}

export function NoResults({ onReset }: { onReset: () => void }) {
  const action = (
    <Button variant="default" onClick={onReset}>
      Suche und Filter zurücksetzen
    </Button>
  );
  return (
    <Empty icon={IconSearchOff} title="Leider wurden keine Ergebnisse gefunden." action={action}>
      Versuchen Sie es mit einem anderen Suchbegriff oder weniger Filtern.
    </Empty>
  );
}
