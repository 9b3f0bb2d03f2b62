import type { OrderDialogProps } from './ActionDialog';
import { needsOffer, type ActionOrder } from './actions';
import { ReasonDialog } from './ReasonDialog';
import { TimeDialog } from './TimeDialog';
import { WithdrawDialog } from './WithdrawDialog';

/** An action that asks something before it is carried out. */
export type Question = 'promise' | 'propose' | 'withdraw' | 'reject' | 'cancel';

export const questionLabels: Record<Question, string> = {
  promise: 'Zeit zusagen',
  propose: 'Anderen Termin vorschlagen',
  withdraw: 'Vorschlag zurückziehen',
  reject: 'Ablehnen',
  cancel: 'Stornieren',
};

export const isEnding = (question: Question) => question === 'reject' || question === 'cancel';

/** Those that fit an order now. */
export function questionsFor(order: ActionOrder): Question[] {
  const mayAnswer = order.nextStates.includes('REJECTED');
  const mayTime =
    order.nextStates.includes('CONFIRMED') && !needsOffer(order) && !order.offerSentAt;
  const fits: Record<Question, boolean> = {
    promise: mayTime,
    propose: mayTime && !order.counterAppointment,
    withdraw: mayAnswer && Boolean(order.counterAppointment),
    reject: mayAnswer,
    cancel: order.nextStates.includes('CANCELED'),
  };
  return (Object.keys(fits) as Question[]).filter((question) => fits[question]);
}

export function OrderDialog({ question, ...props }: OrderDialogProps & { question: Question }) {
  switch (question) {
    case 'promise':
    case 'propose':
      return <TimeDialog purpose={question} {...props} />;
    case 'withdraw':
      return <WithdrawDialog {...props} />;
    default:
      return <ReasonDialog ending={question} {...props} />;
  }
}
