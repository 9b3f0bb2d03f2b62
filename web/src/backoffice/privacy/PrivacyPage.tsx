import { useApolloClient } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { IconHourglass, IconSearch, IconUserSearch, IconUserX } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { RefusedError } from '../../shared/api/errors';
import { TextField } from '../kit/fields/TextField';
import { Form } from '../kit/form/Form';
import { useForm } from '../kit/form/useForm';
import { Card, FieldRow } from '../kit/page/Card';
import { Page } from '../kit/page/Page';
import { Empty } from '../kit/page/PageStates';
import { ErasureReport, type Erasure } from './Erasure';
import { PersonCard, type Search } from './PersonCard';
import { RETENTION_PATH } from './paths';
import { PersonalDataDocument } from './privacy.generated';
import { FoundOrders, FoundRequests } from './Records';

/** Whom it looks for stays out of the page's address, and so out of the browser's history. */
export function PrivacyPage() {
  const client = useApolloClient();
  const form = useForm({ email: '', phone: '' });
  const [outcome, setOutcome] = useState<{ search?: Search; erasure?: Erasure }>({});
  const { search, erasure } = outcome;

  async function find() {
    // The last person's buttons must not stay beneath another's address.
    setOutcome({});
    const person = form.value;
    const { data } = await client.query({
      query: PersonalDataDocument,
      variables: { input: person },
      fetchPolicy: 'no-cache',
    });
    if (!data) throw new RefusedError([]);
    setOutcome({ search: { person, found: data.personalData } });
  }

  function report(done: Erasure) {
    form.discard();
    setOutcome({ erasure: done });
  }

  const toRetention = (
    <Button
      component={Link}
      to={RETENTION_PATH}
      variant="default"
      leftSection={<IconHourglass size={16} />}
    >
      Aufbewahrungsfristen
    </Button>
  );
  return (
    <Page
      title="Datenschutz"
      subtitle="Einer Person Auskunft geben oder ihre Daten entfernen"
      width="narrow"
      actions={toRetention}
    >
      <Card
        title="Person suchen"
        description="Eine Angabe genügt. Mit beiden finden Sie alles, was zu einer davon gehört."
      >
        <Form form={form} failure="Die Suche ist fehlgeschlagen." onSubmit={find}>
          <FieldRow>
            <TextField field={form.at('email')} label="E-Mail" type="email" autoComplete="off" />
            <TextField field={form.at('phone')} label="Telefon" type="tel" autoComplete="off" />
          </FieldRow>
          <Group justify="end">
            <Button
              type="submit"
              loading={form.isSubmitting}
              leftSection={<IconSearch size={16} />}
            >
              Daten suchen
            </Button>
          </Group>
        </Form>
      </Card>
      {erasure && <ErasureReport erasure={erasure} />}
      {search && <Result search={search} onErased={report} />}
      {!search && !erasure && (
        <Empty icon={IconUserSearch} title="Wer fragt an?">
          Die Suche umfasst Bestellungen, Anfragen, Bewerbungen und deren Dateien. Vergewissern Sie
          sich zuerst, dass die Anfrage wirklich von dieser Person stammt.
        </Empty>
      )}
    </Page>
  );
}

function Result({ search, onErased }: { search: Search; onErased: (erasure: Erasure) => void }) {
  const { found } = search;
  if (found.orderCount + found.formRequestCount === 0) {
    return (
      <div role="status">
        <Empty icon={IconUserX} title="Keine Daten gefunden">
          Dazu ist weder eine Bestellung noch eine Anfrage gespeichert. Die Angabe muss vollständig
          sein; auf die Schreibweise kommt es nicht an.
        </Empty>
      </div>
    );
  }
  return (
    <>
      <PersonCard search={search} onErased={onErased} />
      <FoundOrders found={found} />
      <FoundRequests found={found} />
    </>
  );
}
