import { SegmentedControl, Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Previewed } from '../../sections/previewMessages';
import type { Place } from '../../sections/schema/fields';
import type { ApiError } from '../../shared/api/errors';
import type { Field } from '../kit/form/field';
import { RichTextField } from '../kit/richtext/RichTextField';
import styles from './Builder.module.css';
import { asText } from './fields/bindings';
import { LivePreview } from './LivePreview';
import { ProblemList } from './ProblemList';
import { SectionForm } from './SectionForm';
import { SectionOutline } from './SectionOutline';
import type { Section } from './sections';
import type { Workspace } from './useWorkspace';

const views = [
  { value: 'edit', label: 'Bearbeiten' },
  { value: 'preview', label: 'Vorschau' },
];

interface BuilderProps {
  workspace: Workspace;
  body: Field<Section[]>;
  errors: readonly ApiError[];
  place: Place;
  bar: ReactNode;
  notices: ReactNode;
  settings: ReactNode;
  /** A third tab, with the value `more`. */
  more: { label: string; panel: ReactNode };
  previewed: Previewed;
  previewCaption: ReactNode;
}

/** The screen that pages and blocks are built on: forms on one side, the result on the other. */
export function Builder(props: BuilderProps) {
  const { workspace, body, place, more } = props;
  const view = workspace.isPreviewing ? 'preview' : 'edit';

  function select(index: number) {
    const section = body.value[index];
    if (section) workspace.open(section.key);
  }

  return (
    <div className={styles.builder} data-full-screen data-view={view}>
      {props.bar}
      <div className={styles.notices}>
        {props.notices}
        <ProblemList errors={props.errors} sections={body.value} onReveal={workspace.showField} />
      </div>
      <Tabs
        className={styles.panel}
        keepMounted={false}
        value={workspace.tab}
        onChange={(tab) => tab && workspace.showTab(tab)}
      >
        <Tabs.List grow>
          <Tabs.Tab value="sections">{place === 'default' ? 'Text' : 'Abschnitte'}</Tabs.Tab>
          <Tabs.Tab value="settings">Einstellungen</Tabs.Tab>
          <Tabs.Tab value="more">{more.label}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="sections">
          <SectionsPanel workspace={workspace} body={body} place={place} />
        </Tabs.Panel>
        <Tabs.Panel value="settings">
          <Stack gap="sm">{props.settings}</Stack>
        </Tabs.Panel>
        <Tabs.Panel value="more">{more.panel}</Tabs.Panel>
      </Tabs>
      <LivePreview
        previewed={props.previewed}
        caption={props.previewCaption}
        selected={workspace.openIndex}
        onSelect={select}
      />
      <SegmentedControl
        className={styles.views}
        fullWidth
        aria-label="Ansicht"
        data={views}
        value={view}
        onChange={(next) => workspace.setPreviewing(next === 'preview')}
      />
    </div>
  );
}

function SectionsPanel(props: Pick<BuilderProps, 'workspace' | 'body' | 'place'>) {
  const { workspace, body, place } = props;
  const { openIndex, sectionKey } = workspace;
  const isPlainText = body.value.length === 1 && body.value[0]?.type === 'wysiwyg';

  if (place === 'default' && isPlainText) {
    return <RichTextField field={asText(body.at(0).at('value'))} label="Text" rows={16} />;
  }
  if (openIndex !== null) {
    return <SectionForm key={sectionKey} section={body.at(openIndex)} onBack={workspace.close} />;
  }
  return (
    <SectionOutline body={body} place={place} closedKey={sectionKey} onOpen={workspace.open} />
  );
}
