import { skipToken, useQuery, useSubscription } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import { IconPrinterOff } from '@tabler/icons-react';
import { useState } from 'react';
import { useConnectionState } from '../../shared/api/connection';
import { Notice } from '../../shared/ui/Notice';
import {
  PrinterTroublesChangedDocument,
  PrinterTroublesDocument,
  type PrinterTroubleFragment,
} from './print.generated';

const POLL_MS = 10_000;

/** Follows by subscription, and polls while that is not running. */
function useTroubles(branchId?: string | null): readonly PrinterTroubleFragment[] {
  const options = { variables: { branchId }, fetchPolicy: 'no-cache' } as const;
  const [hasEnded, setEnded] = useState(false);
  const live = useSubscription(PrinterTroublesChangedDocument, {
    ...options,
    onData: () => setEnded(false),
    onComplete: () => setEnded(true),
  });
  const isLive = useConnectionState() !== 'disconnected' && !live.error && !hasEnded;
  const polled = useQuery(
    PrinterTroublesDocument,
    isLive ? skipToken : { ...options, pollInterval: POLL_MS },
  );
  return (isLive ? live.data : (polled.data ?? live.data))?.troubles ?? [];
}

function waitingText(count: number) {
  if (count === 0) return '';
  return count === 1
    ? '1 Bon wartet und wird nachgedruckt.'
    : `${count} Bons warten und werden nachgedruckt.`;
}

/** A banner for each failing printer of a branch, or of all the viewer's. Usually nothing. */
export function PrinterWarnings({ branchId }: { branchId?: string | null }) {
  const troubles = useTroubles(branchId);
  if (troubles.length === 0) return null;
  return (
    <Stack gap="xs">
      {troubles.map(({ deviceId, name, reason, waiting }) => (
        <Notice
          key={deviceId}
          tone="error"
          icon={<IconPrinterOff />}
          title={`${name} druckt nicht`}
        >
          {reason} {waitingText(waiting)}
        </Notice>
      ))}
    </Stack>
  );
}
