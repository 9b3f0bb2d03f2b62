import { useQuery } from '@apollo/client/react';
import { Loader } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import { LOGIN_PATH } from '../../shared/api/client';
import { LoadFailure } from '../kit/page/PageStates';
import { LinkLogin } from './LinkLogin';
import { PasswordLogin } from './PasswordLogin';
import { LoginLinkDocument } from './session.generated';
import { SessionCard } from './SessionCard';
import { Setup } from './Setup';

/** Reads a link's token and wipes it from the address bar and the history. */
function takeToken(): string | undefined {
  const token = /^#(?:link|setup)=(.+)/.exec(window.location.hash)?.[1];
  if (token) window.history.replaceState(null, '', LOGIN_PATH);
  return token;
}

const firstToken = takeToken();

export function LoginPage() {
  const [token, setToken] = useState(firstToken);
  useWindowEvent('hashchange', () => setToken(takeToken()));
  return token ? <TokenLogin key={token} token={token} /> : <PasswordLogin />;
}

function TokenLogin({ token }: { token: string }) {
  const query = useQuery(LoginLinkDocument, { variables: { token } });
  if (!query.data) {
    return (
      <SessionCard title="Anmelden">
        {query.error ? (
          <LoadFailure query={query} />
        ) : (
          <Loader mx="auto" role="status" aria-label="Wird geladen" />
        )}
      </SessionCard>
    );
  }
  const link = query.data.loginLink;
  if (!link) return <PasswordLogin notice="Der Anmeldelink ist ungültig oder abgelaufen." />;
  if (link.isSetup) return <Setup token={token} />;
  return (
    <LinkLogin token={token} username={link.username ?? ''} needsPassword={link.needsPassword} />
  );
}
