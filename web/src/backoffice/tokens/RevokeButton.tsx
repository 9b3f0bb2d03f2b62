import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { notify } from '../../staff/app/notify';
import { TokenDeleteDocument } from '../account/account.generated';
import { ask } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';

interface RevokeButtonProps {
  id: string;
  name: string;
  /** What this kind of token is called. */
  noun: string;
  consequence: string;
}

export function RevokeButton({ id, name, noun, consequence }: RevokeButtonProps) {
  const client = useApolloClient();

  async function revoke() {
    const isAgreed = await ask({
      title: `„${name}“ widerrufen?`,
      text: consequence,
      confirm: 'Widerrufen',
      isDestructive: true,
    });
    if (!isAgreed) return;
    await attempt(`${noun} konnte nicht widerrufen werden.`, async () => {
      const { data } = await client.mutate({ mutation: TokenDeleteDocument, variables: { id } });
      // Also after a refusal, which means that the list is out of date.
      await refetchScreen(client);
      unwrap(data?.result);
      notify(`${noun} widerrufen`);
    });
  }

  return (
    <Button
      variant="default"
      size="xs"
      aria-label={`${name} widerrufen`}
      onClick={() => void revoke()}
    >
      Widerrufen
    </Button>
  );
}
