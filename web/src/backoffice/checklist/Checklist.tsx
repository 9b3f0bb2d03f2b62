import { useQuery } from '@apollo/client/react';
import { Button, Progress, Skeleton, VisuallyHidden } from '@mantine/core';
import { useLocalStorage, useWindowEvent } from '@mantine/hooks';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { refetchQuietly } from '../../shared/api/refetch';
import { Card } from '../kit/page/Card';
import { LoadFailure } from '../kit/page/PageStates';
import { Row, Rows } from '../kit/page/Rows';
import { SetupChecklistDocument, type SetupChecklistQuery } from './checklist.generated';
import { topics } from './topics';

type Step = SetupChecklistQuery['setupChecklist'][number];

/** What the shop still needs. It disappears once nothing is missing, and returns if that changes. */
export function Checklist() {
  const query = useQuery(SetupChecklistDocument, { fetchPolicy: 'cache-and-network' });
  const [isFolded, setFolded] = useLocalStorage({
    key: 'checklist-folded',
    defaultValue: false,
    getInitialValueInEffect: false,
  });
  // The test order is placed in another tab.
  useWindowEvent('focus', () => void refetchQuietly(query));

  const steps = query.data?.setupChecklist;
  if (!steps) {
    return query.error ? <LoadFailure query={query} /> : <Skeleton h={120} radius="lg" />;
  }
  const next = steps.find(({ isDone }) => !isDone);
  if (!next) return null;

  const done = steps.filter(({ isDone }) => isDone).length;
  const toggle = (
    <Button
      variant="subtle"
      size="xs"
      aria-expanded={!isFolded}
      onClick={() => setFolded(!isFolded)}
    >
      {isFolded ? 'Schritte anzeigen' : 'Schritte ausblenden'}
    </Button>
  );
  return (
    <Card
      title="Shop einrichten"
      description={`${done} von ${steps.length} Schritten erledigt`}
      action={toggle}
    >
      <Progress value={(100 * done) / steps.length} aria-label="Fortschritt der Einrichtung" />
      {!isFolded && (
        <Rows>
          {steps.map((step) => (
            <StepRow key={step.topic} step={step} isNext={step === next} />
          ))}
        </Rows>
      )}
    </Card>
  );
}

function StepRow({ step, isNext }: { step: Step; isNext: boolean }) {
  const { title, why, action, to } = topics[step.topic];
  if (step.isDone) {
    const icon = <IconCircleCheckFilled size={20} color="var(--color-success)" />;
    return (
      <Row
        icon={icon}
        title={
          <>
            {title}
            <VisuallyHidden> (erledigt)</VisuallyHidden>
          </>
        }
      />
    );
  }

  const look = { size: 'xs', variant: isNext ? 'filled' : 'default', children: action };
  const button =
    step.topic === 'TEST_ORDER' ? (
      <Button component="a" href={to()} target="_blank" {...look} />
    ) : (
      <Button component={Link} to={to(step.branchId)} {...look} />
    );
  return (
    <Row icon={<IconCircleDashed size={20} />} title={title} action={button}>
      {step.problem} {why}
    </Row>
  );
}
