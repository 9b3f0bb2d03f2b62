import { useMutation } from '@apollo/client/react';
import { Loader } from '@mantine/core';
import { useEffect } from 'react';
import { LOGIN_PATH } from '../../shared/api/client';
import { LoadFailure } from '../kit/page/PageStates';
import { SignOutDocument } from './session.generated';
import { SessionCard } from './SessionCard';

export function LogoutPage() {
  const [signOut, { data, error, loading }] = useMutation(SignOutDocument, { errorPolicy: 'all' });
  const isSignedOut = data?.result.errors.length === 0;

  useEffect(() => void signOut(), [signOut]);
  useEffect(() => {
    if (isSignedOut) window.location.replace(LOGIN_PATH);
  }, [isSignedOut]);

  return (
    <SessionCard title="Abmelden">
      {error || (data && !isSignedOut) ? (
        <LoadFailure
          query={{ refetch: () => signOut(), loading }}
          message="Sie konnten nicht abgemeldet werden."
        />
      ) : (
        <Loader mx="auto" role="status" aria-label="Sie werden abgemeldet" />
      )}
    </SessionCard>
  );
}
