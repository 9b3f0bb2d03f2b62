import { useApolloClient, useMutation } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { attempt } from '../../shared/api/errorEntries';
import { unwrap } from '../../shared/api/errors';
import { Notice } from '../../shared/ui/Notice';
import { ask } from '../kit/page/feedback';
import { refetchScreen } from '../kit/resource/resource';
import { useStaff } from '../session/staff';
import { entryTitle, providerName } from './labels';
import { PaymentAlertResolveDocument, type LedgerEntryFragment } from './payments.generated';

interface Answer {
  label: string;
  /** What follows from it, to be confirmed. */
  consequence: string;
  wasPaidOut?: boolean;
}

function adviceFor({ kind, state, provider }: LedgerEntryFragment): [string, Answer[]] {
  const name = providerName(provider);
  const done = (consequence: string) => [{ label: 'Erledigt', consequence }];
  if (kind === 'REFUND' && state === 'UNCLEAR') {
    return [
      `Bitte sehen Sie bei ${name} nach, ob diese Erstattung ausgezahlt wurde.`,
      [
        {
          label: 'Wurde ausgezahlt',
          consequence: 'Sie gilt dann als erstattet.',
          wasPaidOut: true,
        },
        {
          label: 'Wurde nicht ausgezahlt',
          consequence: 'Sie können den Betrag dann noch einmal erstatten.',
          wasPaidOut: false,
        },
      ],
    ];
  }
  if (kind === 'REFUND') {
    return [
      'Erstatten Sie den Betrag noch einmal, oder zahlen Sie ihn auf anderem Weg zurück.',
      done('Der Hinweis verschwindet, ohne dass der Shop etwas erstattet.'),
    ];
  }
  if (state === 'SUCCEEDED') {
    return [
      'Erstatten Sie den Betrag, oder zahlen Sie ihn auf anderem Weg zurück.',
      done('Der Hinweis verschwindet, ohne dass der Shop etwas erstattet.'),
    ];
  }
  if (state === 'UNCLEAR') {
    return [
      `Bitte sehen Sie bei ${name} nach, und erstatten Sie dort, was abgebucht wurde.`,
      done('Die Zahlung und ihre Bestellung gelten dann als fehlgeschlagen.'),
    ];
  }
  return [
    `Bitte lassen Sie in den Einstellungen die Verbindung zu ${name} prüfen.`,
    done('Der Hinweis kommt wieder, wenn eine weitere Zahlung daran scheitert.'),
  ];
}

/** What is wrong with a payment, what to do about it, and the way to say that it is done. */
export function AlertNotice({ payment }: { payment: LedgerEntryFragment }) {
  const client = useApolloClient();
  const { can } = useStaff();
  const [resolve, { loading }] = useMutation(PaymentAlertResolveDocument);
  const [advice, answers] = adviceFor(payment);

  async function choose({ label, consequence, wasPaidOut }: Answer) {
    if (!(await ask({ title: entryTitle(payment), text: consequence, confirm: label }))) return;
    await attempt('Der Hinweis konnte nicht erledigt werden.', async () => {
      unwrap((await resolve({ variables: { id: payment.id, wasPaidOut } })).data?.result);
      await refetchScreen(client);
    });
  }

  return (
    <Notice tone="warning" title={payment.failure} style={{ marginTop: 'var(--space-2)' }}>
      {advice}
      {can(['ROLE_MANAGER']) && (
        <Group gap="xs" mt="xs">
          {answers.map((answer) => (
            <Button
              key={answer.label}
              variant="default"
              size="xs"
              disabled={loading}
              onClick={() => void choose(answer)}
            >
              {answer.label}
            </Button>
          ))}
        </Group>
      )}
    </Notice>
  );
}
