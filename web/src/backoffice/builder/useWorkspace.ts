import { useEffect, useState } from 'react';
import { findAnchor, reveal } from '../kit/form/anchors';
import type { FormState } from '../kit/form/useForm';
import { sectionAt } from './ProblemList';
import type { Section } from './sections';

interface Position {
  tab: string;
  /** The section whose form is open, or was last. */
  sectionKey?: string;
  isSectionOpen?: boolean;
  /** On a narrow screen the preview takes the place of the forms. */
  isPreviewing?: boolean;
}

export type Workspace = ReturnType<typeof useWorkspace>;

/** Where in the builder the editor is. A refusal takes them to its first field. */
export function useWorkspace(form: FormState, sections: Section[]) {
  const [position, setPosition] = useState<Position>({ tab: 'sections' });
  const [sought, setSought] = useState<{ field: string }>();
  const [refusals, setRefusals] = useState(form.refusals);

  function open(sectionKey: string) {
    setPosition({ tab: 'sections', sectionKey, isSectionOpen: true });
  }

  function showField(field: string) {
    const section = sectionAt(field, sections);
    if (section && !field.endsWith(`.${sections.indexOf(section)}.type`)) open(section.key);
    else setPosition({ tab: field.startsWith('content') ? 'sections' : 'settings' });
    setSought({ field });
  }

  if (refusals !== form.refusals) {
    setRefusals(form.refusals);
    const field = form.errors[0]?.field;
    if (field) showField(field);
  }

  useEffect(() => {
    const anchor = findAnchor(document.body, sought?.field);
    if (anchor) reveal(anchor);
  }, [sought]);

  const index = sections.findIndex(({ key }) => key === position.sectionKey);
  return {
    ...position,
    openIndex: position.isSectionOpen && index >= 0 ? index : null,
    open,
    showField,
    close: () => setPosition({ ...position, isSectionOpen: false }),
    showTab: (tab: string) => setPosition({ tab }),
    setPreviewing: (isPreviewing: boolean) => setPosition({ ...position, isPreviewing }),
  };
}
