import type { LeaveKind, TaskStatus } from '../../shared/api/schema.generated';

export const leaveKindLabels: Record<LeaveKind, string> = {
  VACATION: 'Urlaub',
  SICK: 'Krankenstand',
  TIME_IN_LIEU: 'Zeitausgleich',
  OTHER: 'Sonstiges',
};

export const taskStatusLabels: Record<TaskStatus, string> = {
  OPEN: 'Offen',
  IN_PROGRESS: 'In Arbeit',
  DONE: 'Erledigt',
};
