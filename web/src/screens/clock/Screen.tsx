import '../../staff/app/styles';
import { ApolloProvider } from '@apollo/client/react';
import { useDocumentTitle } from '@mantine/hooks';
import { createApiClient } from '../../shared/api/client';
import { StaffLook } from '../../staff/app/StaffLook';
import { useAccess } from './access';
import { Clock } from './Clock';
import { LinkNeeded } from './LinkNeeded';

const client = createApiClient({
  // Branches, projects and tasks share this type, and so their ids say nothing.
  typePolicies: { TimeClockReference: { keyFields: false, merge: false } },
  onUnauthenticated: () => undefined,
});

export function Screen() {
  useDocumentTitle('Stempeluhr');
  const [access, setAccess] = useAccess();
  return (
    <ApolloProvider client={client}>
      <StaffLook>
        {access ? (
          <Clock key={access.token} access={access} onAccess={setAccess} />
        ) : (
          <LinkNeeded title="Stempeluhr einrichten" onAccess={setAccess} />
        )}
      </StaffLook>
    </ApolloProvider>
  );
}
