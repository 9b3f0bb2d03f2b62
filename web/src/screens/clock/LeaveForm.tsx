import { useApolloClient } from '@apollo/client/react';
import {
  Button,
  Checkbox,
  Modal,
  NativeSelect,
  SimpleGrid,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useState, type SyntheticEvent } from 'react';
import type { LeaveKind } from '../../shared/api/schema.generated';
import { optionsOf } from '../../shared/format/options';
import { Notice } from '../../shared/ui/Notice';
import { leaveKindLabels } from '../../staff/worktime/labels';
import { ClockLeaveRequestDocument } from './clock.generated';
import type { TabProps } from './parts';
import { useAction } from './useAction';

const kinds = optionsOf(leaveKindLabels);

export function LeaveForm({ access, reload, onClose }: TabProps & { onClose: () => void }) {
  const client = useApolloClient();
  const { run, pending, error } = useAction(reload);
  const [wish, setWish] = useState({
    kind: 'VACATION' as LeaveKind,
    firstDay: '',
    lastDay: '',
    isHalfDay: false,
    comment: '',
  });
  const change = (changes: Partial<typeof wish>) => setWish({ ...wish, ...changes });
  const isOneDay = wish.firstDay !== '' && wish.firstDay === wish.lastDay;

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    const variables = { ...access, input: { ...wish, isHalfDay: isOneDay && wish.isHalfDay } };
    const send = () => client.mutate({ mutation: ClockLeaveRequestDocument, variables });
    if (await run('request', 'Antrag konnte nicht gesendet werden.', send)) onClose();
  }

  return (
    <Modal opened title="Urlaub beantragen" closeOnClickOutside={false} onClose={onClose}>
      <Stack component="form" onSubmit={(event) => void submit(event)}>
        {error && <Notice tone="error">{error}</Notice>}
        <NativeSelect
          size="md"
          label="Art"
          data={kinds}
          value={wish.kind}
          onChange={({ target }) => change({ kind: target.value as LeaveKind })}
        />
        <SimpleGrid cols={2} spacing="xs">
          <TextInput
            size="md"
            type="date"
            label="Erster Tag"
            required
            value={wish.firstDay}
            onChange={({ target: { value } }) =>
              change({ firstDay: value, lastDay: wish.lastDay < value ? value : wish.lastDay })
            }
          />
          <TextInput
            size="md"
            type="date"
            label="Letzter Tag"
            required
            min={wish.firstDay}
            value={wish.lastDay}
            onChange={({ target }) => change({ lastDay: target.value })}
          />
        </SimpleGrid>
        {isOneDay && (
          <Checkbox
            size="md"
            label="Nur ein halber Tag"
            checked={wish.isHalfDay}
            onChange={({ target }) => change({ isHalfDay: target.checked })}
          />
        )}
        <Textarea
          size="md"
          label="Notiz"
          maxLength={2000}
          value={wish.comment}
          onChange={({ target }) => change({ comment: target.value })}
        />
        <Button type="submit" size="md" loading={pending !== undefined}>
          Antrag senden
        </Button>
      </Stack>
    </Modal>
  );
}
