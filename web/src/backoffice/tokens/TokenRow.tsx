import { Group } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { formatCount } from '../../shared/format/number';
import { formatDate, formatDateTime } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { Row } from '../kit/page/Rows';
import { useStaff } from '../session/staff';
import { RevokeButton } from './RevokeButton';
import { areas, scopeIn } from './scopes';
import type { ApiTokenRowFragment } from './tokens.generated';

export function TokenRow({ token }: { token: ApiTokenRowFragment }) {
  const { branches, timeZone } = useStaff();
  const { id, scopes, branchIds, requestsPerMinute, expiresAt, lastUsedAt, user } = token;
  const name = token.name || 'Ohne Namen';

  const branchName = (branchId: string) =>
    branches.find((branch) => branch.id === branchId)?.name ?? 'Frühere Filiale';
  const details = [
    user && `Handelt als ${user.displayName}`,
    branchIds.length > 0 && `nur ${branchIds.map(branchName).join(', ')}`,
    requestsPerMinute && `${formatCount(requestsPerMinute)} Anfragen pro Minute`,
    // It ends at midnight, which belongs to the next day.
    expiresAt && `gültig bis ${formatDate(new Date(Date.parse(expiresAt) - 1), timeZone)}`,
    lastUsedAt ? `zuletzt verwendet ${formatDateTime(lastUsedAt, timeZone)}` : 'noch nie verwendet',
  ];
  const action = (
    <RevokeButton
      id={id}
      name={name}
      noun="Token"
      consequence="Der Zugang endet sofort, auch für offene Verbindungen."
    />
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
