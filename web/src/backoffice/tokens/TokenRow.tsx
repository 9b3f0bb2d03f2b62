import { useApolloClient } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { formatDate, formatDateTime } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { TokenDeleteDocument } from '../account/account.generated';
import { ask, notify } from '../kit/page/feedback';
import { Row } from '../kit/page/Rows';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { areas, scopeIn } from './scopes';
import type { ApiTokenRowFragment } from './tokens.generated';

export function TokenRow({ token }: { token: ApiTokenRowFragment }) {
  const client = useApolloClient();
  const { branches, timeZone } = useStaff();
  const { id, scopes, branchIds, requestsPerMinute, expiresAt, lastUsedAt, user } = token;
  const name = token.name || 'Ohne Namen';

  async function revoke() {
    const isAgreed = await ask({
      title: `„${name}“ widerrufen?`,
      text: 'Der Zugang endet sofort, auch für offene Verbindungen.',
      confirm: 'Widerrufen',
      isDestructive: true,
    });
    if (!isAgreed) return;
    await attempt('Token konnte nicht widerrufen werden.', async () => {
      const { data } = await client.mutate({ mutation: TokenDeleteDocument, variables: { id } });
      await refetchScreen(client);
      unwrap(data?.result);
      notify('Token widerrufen');
    });
  }

  const branchName = (branchId: string) =>
    branches.find((branch) => branch.id === branchId)?.name ?? 'Frühere Filiale';
  const details = [
    user && `Handelt als ${user.displayName}`,
    branchIds.length > 0 && `nur ${branchIds.map(branchName).join(', ')}`,
    requestsPerMinute && `${requestsPerMinute.toLocaleString('de-DE')} Anfragen pro Minute`,
    // It ends at midnight, which belongs to the next day.
    expiresAt && `gültig bis ${formatDate(new Date(Date.parse(expiresAt) - 1), timeZone)}`,
    lastUsedAt ? `zuletzt verwendet ${formatDateTime(lastUsedAt, timeZone)}` : 'noch nie verwendet',
  ];
  const action = (
    <Button
      variant="default"
      size="xs"
      aria-label={`${name} widerrufen`}
      onClick={() => void revoke()}
    >
      Widerrufen
    </Button>
  );
  return (
    <Row icon={<IconKey size={20} />} title={name} action={action}>
      <Group gap={4} my={4}>
        {scopes.length === 0 && <Badge tone="warning">Alle Bereiche</Badge>}
        {areas.map((area) => {
          const scope = scopeIn(area, scopes);
          return (
            scope && (
              <Badge key={scope} tone={scope === area.read ? 'neutral' : 'info'}>
                {area.label} {scope === area.read ? 'lesen' : 'ändern'}
              </Badge>
            )
          );
        })}
      </Group>
      {details.filter(Boolean).join(' · ')}
    </Row>
  );
}
