import '../../staff/app/styles';
import { ApolloProvider } from '@apollo/client/react';
import { useWindowEvent } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import { createApiClient } from '../../shared/api/client';
import { StaffLook } from '../../staff/app/StaffLook';
import { rememberKey, takeKey } from './key';
import { KeyForm } from './KeyForm';
import { OrderView } from './OrderView';

/** The frontdesk or the kitchen view, whichever the key opens. */
export function Screen() {
  const [key, setKey] = useState(takeKey);
  useWindowEvent('hashchange', () => setKey(takeKey()));
  const client = useMemo(
    () => key && createApiClient({ headers: { 'X-Api-Key': key }, onUnauthenticated: () => {} }),
    [key],
  );

  function enter(entered: string) {
    rememberKey(entered);
    setKey(entered);
  }

  return (
    <StaffLook>
      {client ? (
        <ApolloProvider key={key} client={client}>
          <OrderView onKey={enter} />
        </ApolloProvider>
      ) : (
        <KeyForm onKey={enter} />
      )}
    </StaffLook>
  );
}
