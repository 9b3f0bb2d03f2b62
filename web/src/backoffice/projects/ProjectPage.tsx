import { useQuery } from '@apollo/client/react';
import { Button, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { useErrorEntry } from '../../shared/api/errorEntries';
import { formatHours } from '../../staff/worktime/format';
import { taskStatusLabels } from '../../staff/worktime/labels';
import { SwitchField } from '../kit/fields/ChoiceFields';
import { DateField } from '../kit/fields/DateField';
import { DecimalField } from '../kit/fields/NumberFields';
import { TextAreaField, TextField } from '../kit/fields/TextField';
import { valuesOf } from '../kit/form/values';
import { Card, FieldRow } from '../kit/page/Card';
import { Row, Rows } from '../kit/page/Rows';
import { RecordPage } from '../kit/resource/RecordPage';
import { OwningBranchField, useOwningBranchId } from '../team/OwningBranchField';
import { BookedHours } from './BookedHours';
import {
  ProjectCreateDocument,
  ProjectRecordDocument,
  ProjectTasksDocument,
  ProjectUpdateDocument,
  type ProjectFormFragment,
} from './projects.generated';
import { projects } from './resource';

export function ProjectPage() {
  const blank = {
    name: '',
    description: '',
    branchId: useOwningBranchId(),
    dueOn: null as string | null,
    budgetHours: null as string | null,
    isEnabled: true,
  };
  return (
    <RecordPage
      resource={projects}
      query={ProjectRecordDocument}
      create={ProjectCreateDocument}
      update={ProjectUpdateDocument}
      blank={blank}
      toValues={(project) => valuesOf(project, blank)}
      toInput={(values) => values}
      title={(project) => project.name}
      width="narrow"
    >
      {(form, project) => (
        <>
          <Card>
            <TextField field={form.at('name')} label="Name" required />
            <TextAreaField field={form.at('description')} label="Beschreibung" />
            <FieldRow>
              <OwningBranchField field={form.at('branchId')} />
              <DateField field={form.at('dueOn')} label="Termin" />
              <DecimalField field={form.at('budgetHours')} label="Budget" unit="Std." places={2} />
            </FieldRow>
            <SwitchField
              field={form.at('isEnabled')}
              label="Läuft"
              description="Ausschalten schließt das Projekt ab: Die Stempeluhr bietet es nicht mehr an."
            />
          </Card>
          {project && <Work project={project} />}
        </>
      )}
    </RecordPage>
  );
}

function Work({ project }: { project: ProjectFormFragment }) {
  const query = useQuery(ProjectTasksDocument, {
    variables: { id: project.id },
    fetchPolicy: 'cache-and-network',
  });
  useErrorEntry(query, 'Aufgaben konnten nicht geladen werden.');
  const tasks = query.data?.tasks.edges.map(({ node }) => node);
  const toBoard = (
    <Button component={Link} to={`/tasks?project=${project.id}`} variant="default">
      Zu den Aufgaben
    </Button>
  );
  return (
    <Card title="Gebuchte Stunden" action={toBoard}>
      <div>
        <BookedHours project={project} />
      </div>
      {tasks?.length === 0 && <Text c="dimmed">Das Projekt hat noch keine Aufgaben.</Text>}
      {tasks && tasks.length > 0 && (
        <Rows>
          {tasks.map(({ id, name, status, assignee, bookedSeconds }) => (
            <Row key={id} title={name} action={`${formatHours(bookedSeconds)} Std.`}>
              {[taskStatusLabels[status], assignee?.name].filter(Boolean).join(' · ')}
            </Row>
          ))}
        </Rows>
      )}
    </Card>
  );
}
