import { useMutation } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { Notice } from '../../shared/ui/Notice';
import { notify } from '../kit/page/feedback';
import { failureOf } from '../kit/resource/resource';
import { users } from './resource';
import { UserUnlockDocument } from './users.generated';

export function LockNotice({ userId }: { userId: string }) {
  const [send, { loading }] = useMutation(UserUnlockDocument, { variables: { id: userId } });
  const unlock = () =>
    attempt(failureOf(users, 'update'), async () => {
      unwrap((await send()).data?.result);
      notify('Benutzer entsperrt');
    });
  const action = (
    <Button variant="default" loading={loading} onClick={() => void unlock()}>
      Entsperren
    </Button>
  );
  return (
    <Notice tone="warning" title="Nach zu vielen falschen Passwörtern gesperrt" action={action}>
      Entsperren Sie den Zugang, oder stellen Sie einen Link für ein neues Passwort aus.
    </Notice>
  );
}
