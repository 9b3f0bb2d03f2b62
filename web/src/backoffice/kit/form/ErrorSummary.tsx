import { Anchor, List } from '@mantine/core';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { Notice } from '../../../shared/ui/Notice';
import { findAnchor, reveal } from './anchors';
import type { FormState } from './useForm';

interface ErrorSummaryProps {
  form: FormState;
  element: RefObject<HTMLFormElement | null>;
}

/** Lists every error under its field's label, so that none is missed, not even a hidden field's. */
export function ErrorSummary({ form, element }: ErrorSummaryProps) {
  const summary = useRef<HTMLDivElement>(null);
  const [anchors, setAnchors] = useState(new Map<unknown, HTMLElement | undefined>());
  const errors = form.errors.filter(({ code }) => code !== 'STALE');

  const locateErrors = useEffectEvent(() => {
    const found = new Map(errors.map(({ field }) => [field, findAnchor(element.current, field)]));
    const [first] = found.values();
    setAnchors(found);
    if (first) reveal(first);
    else summary.current?.scrollIntoView({ block: 'center' });
  });
  useEffect(() => locateErrors(), [form.refusals]);

  if (errors.length === 0) return null;
  const lines = errors.map(({ field, message }) => {
    const anchor = anchors.get(field);
    if (!anchor?.dataset.label) return message;
    return (
      <>
        <Anchor
          component="button"
          type="button"
          c="inherit"
          fw={650}
          onClick={() => reveal(anchor)}
        >
          {anchor.dataset.label}:
        </Anchor>{' '}
        {message}
      </>
    );
  });
  return (
    <div ref={summary}>
      <Notice tone="error" role="alert">
        <List size="sm" listStyleType="none" p={0}>
          {lines.map((line, index) => (
            <List.Item key={index}>{line}</List.Item>
          ))}
        </List>
      </Notice>
    </div>
  );
}
