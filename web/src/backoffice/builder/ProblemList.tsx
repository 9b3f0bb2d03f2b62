import { Anchor, List } from '@mantine/core';
import { definitionOf } from '../../sections/schema/definitions';
import type { ApiError } from '../../shared/api/errors';
import { Notice } from '../../shared/ui/Notice';
import { labelOf, labelsAlong, settingLabels, type Section } from './sections';

/** The section that an error's field lies in. */
export function sectionAt(field: string, sections: Section[]): Section | undefined {
  return sections[Number(/^content\.body\.(\d+)/.exec(field)?.[1])];
}

function placeOf(field: string, sections: Section[]): string | undefined {
  const section = sectionAt(field, sections);
  if (!section) return settingLabels[field];
  const definition = definitionOf(section.type);
  const below = definition ? labelsAlong(definition.value, field.split('.').slice(4)) : [];
  return [labelOf(section), ...below].join(' › ');
}

interface ProblemListProps {
  errors: readonly ApiError[];
  sections: Section[];
  onReveal: (field: string) => void;
}

/** Everything that the server refused, each with the way to its field, which may be out of sight. */
export function ProblemList({ errors, sections, onReveal }: ProblemListProps) {
  const problems = errors.filter(({ code }) => code !== 'STALE');
  if (problems.length === 0) return null;
  return (
    <Notice tone="error">
      <List size="sm" listStyleType="none" p={0}>
        {problems.map(({ field, message }, index) => {
          const place = field && placeOf(field, sections);
          return (
            <List.Item key={index}>
              {field && place && (
                <Anchor
                  component="button"
                  c="inherit"
                  fw={650}
                  ta="start"
                  onClick={() => onReveal(field)}
                >
                  {place}:
                </Anchor>
              )}{' '}
              {message}
            </List.Item>
          );
        })}
      </List>
    </Notice>
  );
}
