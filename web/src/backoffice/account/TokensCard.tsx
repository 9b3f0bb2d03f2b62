import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Skeleton, Text } from '@mantine/core';
import { IconDeviceLaptop, IconKey, IconLink, type Icon } from '@tabler/icons-react';
import { attempt } from '../../shared/api/errorEntries';
import { tolerate } from '../../shared/api/errors';
import { mutate } from '../../shared/api/mutate';
import type { TokenKind } from '../../shared/api/schema.generated';
import { formatDateTime } from '../../shared/format/time';
import { Badge } from '../../shared/ui/Badge';
import { Card } from '../kit/page/Card';
import { ask, notify } from '../kit/page/feedback';
import { LoadFailure } from '../kit/page/PageStates';
import { Row, Rows } from '../kit/page/Rows';
import { useStaff } from '../session/staff';
import { TokenDeleteDocument, TokenListDocument, type TokenRowFragment } from './account.generated';

const kinds: Record<TokenKind, { label: string; icon: Icon }> = {
  SESSION: { label: 'Anmeldung', icon: IconDeviceLaptop },
  API: { label: 'API-Token', icon: IconKey },
  TIME_TRACKING: { label: 'Zeiterfassung', icon: IconKey },
  FRONTDESK: { label: 'Thekenansicht', icon: IconKey },
  BACKOFFICE: { label: 'Küchenansicht', icon: IconKey },
  LOGIN_LINK: { label: 'Anmeldelink', icon: IconLink },
  PASSWORD_LINK: { label: 'Offener Link', icon: IconLink },
  SETUP_LINK: { label: 'Einrichtungslink', icon: IconLink },
};

/** Everything that signs a user in, each with a way to end it. */
export function TokensCard({ userId }: { userId: string }) {
  const client = useApolloClient();
  const query = useQuery(TokenListDocument, {
    variables: { userId },
    fetchPolicy: 'cache-and-network',
  });
  const tokens = query.data?.tokens.edges.map(({ node }) => node);
  const others = tokens?.filter(({ isCurrent }) => !isCurrent) ?? [];

  async function revoke(title: string, chosen: TokenRowFragment[]) {
    const text = 'Der Zugang endet sofort, auch für Programme, die ihn verwenden.';
    if (!(await ask({ title, text, confirm: 'Widerrufen', isDestructive: true }))) return;
    await attempt('Zugang konnte nicht widerrufen werden.', async () => {
      for (const { id } of chosen) {
        await tolerate('NOT_FOUND', mutate(client, TokenDeleteDocument, { id }));
      }
      notify('Zugang widerrufen');
      await query.refetch();
    });
  }

  const revokeAll = others.length > 1 && (
    <Button
      variant="default"
      size="xs"
      onClick={() => void revoke(`${others.length} Zugänge widerrufen?`, others)}
    >
      {others.length === tokens?.length ? 'Alle widerrufen' : 'Alle anderen widerrufen'}
    </Button>
  );
  return (
    <Card title="Anmeldungen und Tokens" action={revokeAll}>
      {query.error && <LoadFailure query={query} />}
      {!tokens && !query.error && <Skeleton h={48} />}
      {tokens?.length === 0 && <Text c="dimmed">Derzeit nirgends angemeldet.</Text>}
      {tokens && tokens.length > 0 && (
        <Rows>
          {tokens.map((token) => (
            <TokenRow
              key={token.id}
              token={token}
              onRevoke={(name) => void revoke(`${name} widerrufen?`, [token])}
            />
          ))}
        </Rows>
      )}
    </Card>
  );
}

function TokenRow({
  token,
  onRevoke,
}: {
  token: TokenRowFragment;
  onRevoke: (name: string) => void;
}) {
  const { timeZone } = useStaff();
  const { label, icon: Icon } = kinds[token.kind];
  const name = token.name ? `${label} „${token.name}“` : label;
  const dated = (word: string, at?: string | null) =>
    at && `${word} ${formatDateTime(at, timeZone)}`;
  const details = [
    dated('Seit', token.createdAt),
    dated('zuletzt verwendet', token.lastUsedAt),
    token.kind !== 'SESSION' && dated('gültig bis', token.expiresAt),
  ];
  const action = token.isCurrent ? (
    <Badge tone="success">Dieses Gerät</Badge>
  ) : (
    <Button
      variant="default"
      size="xs"
      aria-label={`${name} widerrufen`}
      onClick={() => onRevoke(name)}
    >
      Widerrufen
    </Button>
  );
  return (
    <Row icon={<Icon size={20} />} title={name} action={action}>
      {details.filter(Boolean).join(' · ')}
    </Row>
  );
}
