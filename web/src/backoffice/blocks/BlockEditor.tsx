import { Button, Menu } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { useMemo, useState } from 'react';
import { Builder } from '../builder/Builder';
import { BuilderBar } from '../builder/BuilderBar';
import { DeleteAndLeave } from '../builder/DeleteAndLeave';
import { FirstLoad } from '../builder/FirstLoad';
import { Rescue } from '../builder/Rescue';
import { toContentInput } from '../builder/sections';
import { submitReadable } from '../builder/submitReadable';
import { useWorkspace } from '../builder/useWorkspace';
import { LeaveGuard } from '../kit/form/LeaveGuard';
import { StaleNotice } from '../kit/form/StaleNotice';
import { failureOf } from '../kit/resource/resource';
import { Usages } from '../kit/resource/Usages';
import { BlockFields } from './BlockFields';
import { BlockRecordDocument, type EditedBlockFragment } from './blocks.generated';
import { blocks, nameOf } from './resource';
import { useBlock } from './useBlock';

const failure = failureOf(blocks, 'update');

export function BlockEditor() {
  return (
    <FirstLoad resource={blocks} query={BlockRecordDocument}>
      {(block) => <BlockBuilder loaded={block} />}
    </FirstLoad>
  );
}

function BlockBuilder({ loaded }: { loaded: EditedBlockFragment }) {
  const { form, block, save, reload } = useBlock(loaded);
  const { content } = form.value;
  const workspace = useWorkspace(form, content.body);
  const previewed = useMemo(() => ({ content: toContentInput(content) }), [content]);
  const [isDeleting, setDeleting] = useState(false);

  function submit() {
    if (form.isDirty && !form.isSubmitting) submitReadable(form, failure, save);
  }
  useHotkeys([['mod+S', submit]], [], true);

  const bar = (
    <BuilderBar
      resource={blocks}
      title={nameOf(block)}
      status={form.isDirty ? 'Nicht gespeichert' : 'Gespeichert'}
      steps={form}
      menu={
        <>
          <Menu.Item disabled={!form.isDirty} onClick={() => form.reset(form.saved)}>
            Änderungen verwerfen
          </Menu.Item>
          <Menu.Item c="red.8" onClick={() => setDeleting(true)}>
            Löschen
          </Menu.Item>
        </>
      }
    >
      <Button loading={form.isSubmitting} disabled={!form.isDirty} onClick={submit}>
        Speichern
      </Button>
    </BuilderBar>
  );

  return (
    <>
      <Builder
        workspace={workspace}
        body={form.at('content').at('body')}
        errors={form.errors}
        place="block"
        bar={bar}
        notices={
          <>
            <Rescue form={form} name={`block:${block.id}`} />
            <StaleNotice
              form={form}
              failure={failure}
              onReload={reload}
              onOverwrite={() => save({ isOverwrite: true })}
            />
          </>
        }
        settings={<BlockFields name={form.at('name')} identifier={form.at('identifier')} />}
        more={{ label: 'Verwendung', panel: <Usages records={[block]} /> }}
        previewed={previewed}
        previewCaption="Vorschau. Gespeichertes ist sofort öffentlich."
      />
      <LeaveGuard isDirty={form.isDirty} />
      {isDeleting && (
        <DeleteAndLeave
          resource={blocks}
          record={block}
          name={nameOf(block)}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}
