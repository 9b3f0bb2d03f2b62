import { useQuery } from '@apollo/client/react';
import { Button, Skeleton } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { useState } from 'react';
import { Card } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty, LoadFailure } from '../kit/page/PageStates';
import { Rows } from '../kit/page/Rows';
import { NewTokenDialog, type NewToken } from './NewTokenDialog';
import { TokenRow } from './TokenRow';
import { ApiTokensDocument } from './tokens.generated';
import { TokenSecretDialog } from './TokenSecretDialog';

export function TokensPage() {
  const query = useQuery(ApiTokensDocument, { fetchPolicy: 'cache-and-network' });
  const [isAdding, setAdding] = useState(false);
  const [created, setCreated] = useState<NewToken>();
  const tokens = query.data?.tokens.edges.map(({ node }) => node);
  const add = <Button onClick={() => setAdding(true)}>Token erstellen</Button>;

  function body() {
    if (query.error) {
      return <LoadFailure query={query} message="Tokens konnten nicht geladen werden." />;
    }
    if (!tokens) return <Skeleton h={96} />;
    if (tokens.length === 0) {
      return (
        <Empty icon={IconKey} title="Noch kein Token" action={add}>
          Sie legen fest, welche Bereiche und Filialen ein Partner erreicht, und können den Zugang
          jederzeit widerrufen.
        </Empty>
      );
    }
    return (
      <Rows>
        {tokens.map((token) => (
          <TokenRow key={token.id} token={token} />
        ))}
      </Rows>
    );
  }

  return (
    <Page
      title="API-Tokens"
      subtitle="Mit einem Token greifen Kassa, Buchhaltung oder Lieferdienst auf den Shop zu."
      actions={
        <>
          <Button variant="default" component="a" href="/screen/explorer" target="_blank">
            API-Explorer
          </Button>
          {add}
        </>
      }
    >
      <Card>{body()}</Card>
      {isAdding && <NewTokenDialog onCreated={setCreated} onClose={() => setAdding(false)} />}
      {created && <TokenSecretDialog token={created} onClose={() => setCreated(undefined)} />}
    </Page>
  );
}
