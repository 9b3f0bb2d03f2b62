import { useApolloClient } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconCopy } from '@tabler/icons-react';
import { attempt } from '../../shared/api/errorEntries';
import { mutate } from '../../shared/api/mutate';
import { weekNumberOf } from '../../shared/format/calendar';
import { counted } from '../../shared/format/number';
import { addDays } from '../../shared/format/time';
import { ask, notify } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import { ShiftPlanCopyDocument } from './shifts.generated';

interface CopyLastWeekProps {
  branchId: string;
  departmentId?: string;
  week: string;
}

export function CopyLastWeek({ branchId, departmentId, week }: CopyLastWeekProps) {
  const client = useApolloClient();
  const from = addDays(week, -7);

  async function copy() {
    const isAgreed = await ask({
      title: `Woche ${weekNumberOf(from)} in Woche ${weekNumberOf(week)} kopieren?`,
      text: 'Vorhandene Schichten bleiben. Wer abwesend oder zur selben Zeit schon eingeteilt ist, wird übersprungen.',
      confirm: 'Kopieren',
    });
    if (!isAgreed) return;
    await attempt('Woche konnte nicht kopiert werden.', async () => {
      const input = { branchId, departmentId, from, to: week };
      const result = await mutate(client, ShiftPlanCopyDocument, { input });
      const { copied = 0, skipped = 0 } = result.week ?? {};
      await refetchScreen(client);
      const done = `${counted(copied, ['Schicht', 'Schichten'])} kopiert`;
      notify(skipped > 0 ? `${done}, ${skipped} übersprungen` : done);
    });
  }

  return (
    <Button variant="default" leftSection={<IconCopy size={16} />} onClick={() => void copy()}>
      Vorwoche kopieren
    </Button>
  );
}
