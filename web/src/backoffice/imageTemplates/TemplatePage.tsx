import { RecordPage } from '../kit/resource/RecordPage';
import { Editor } from './editor/Editor';
import { imageTemplates } from './resource';
import {
  ImageTemplateCreateDocument,
  ImageTemplateRecordDocument,
  ImageTemplateUpdateDocument,
} from './templates.generated';
import { blank, toInput, toValues } from './values';

export function TemplatePage() {
  return (
    <RecordPage
      resource={imageTemplates}
      query={ImageTemplateRecordDocument}
      create={ImageTemplateCreateDocument}
      update={ImageTemplateUpdateDocument}
      blank={blank}
      toValues={toValues}
      toInput={toInput}
      title={(template) => template.name}
      width="wide"
    >
      {(form, template) => <Editor form={form} isNew={!template} />}
    </RecordPage>
  );
}
