import { ActionIcon, Button, Menu } from '@mantine/core';
import { IconClock, IconDots } from '@tabler/icons-react';
import {
  needsOffer,
  stepLabel,
  stepsOf,
  useStep,
  waitsForCustomer,
  type Step,
} from '../orders/actions';
import { isEnding, questionLabels, questionsFor, type Question } from '../orders/OrderDialog';
import { PrintItems } from '../print/PrintMenu';
import { usePrint } from '../print/usePrint';
import { isDue } from './CardPayment';
import type { BoardOrderFragment as Order } from './desk.generated';
import styles from './OrderCard.module.css';
import type { BoardModel } from './useBoard';

const MAIN_BUTTON = { size: 'lg', px: 6, flex: 1 } as const;
const ICON_BUTTON = { variant: 'default', size: 'input-lg' } as const;

interface CardActionsProps {
  order: Order;
  board: BoardModel;
  href?: string;
  onAsk: (question: Question) => void;
}

/** Completing an order also marks it as paid, and the button says so. */
function labelOf(step: Step, order: Order): string {
  if (step.state !== 'COMPLETED') return stepLabel(step, order);
  if (isDue(order)) return 'Kassiert & fertig';
  return order.type === 'DELIVERY' ? 'Zugestellt' : 'Übergeben';
}

/** What has to be entered on the order's own page before it can go on. */
function pricingLabel(order: Order): string | undefined {
  if (needsOffer(order)) return 'Angebot erstellen';
  if (order.state === 'IN_DELIVERY' && order.pricing?.isProvisional) return 'Preis eintragen';
}

/** One large button for the next step, and a menu with everything else. */
export function CardActions({ order, board, href, onAsk }: CardActionsProps) {
  const { pending, take } = useStep(order.id, board.afterChange);
  const steps = stepsOf(order);
  const print = usePrint();
  const pricing = pricingLabel(order);
  const isEarly = order.isUpcoming && order.state === 'CONFIRMED';
  const next = pricing || isEarly || waitsForCustomer(order) ? undefined : steps[0];
  const questions = questionsFor(order);

  return (
    <div className={styles.actions}>
      {next && (
        <Button
          {...MAIN_BUTTON}
          color={next.state === 'CONFIRMED' ? undefined : 'dark'}
          variant={next.state === 'COMPLETED' ? 'outline' : 'filled'}
          loading={Boolean(pending)}
          // The second half of a double tap would hit the card that has moved up.
          onClick={({ detail }) => detail < 2 && take(next)}
        >
          {labelOf(next, order)}
        </Button>
      )}
      {href && pricing && (
        <Button {...MAIN_BUTTON} component="a" href={href}>
          {pricing}
        </Button>
      )}
      {next && questions.includes('promise') && (
        <ActionIcon {...ICON_BUTTON} aria-label="Zeit zusagen" onClick={() => onAsk('promise')}>
          <IconClock />
        </ActionIcon>
      )}
      <Menu classNames={{ item: styles.menuItem }}>
        <Menu.Target>
          <ActionIcon {...ICON_BUTTON} aria-label="Weitere Aktionen">
            <IconDots />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {href && (
            <Menu.Item component="a" href={href}>
              Details
            </Menu.Item>
          )}
          {steps
            .filter((step) => step !== next)
            .map((step) => (
              <Menu.Item key={step.state} onClick={() => take(step)}>
                {labelOf(step, order)}
              </Menu.Item>
            ))}
          {questions.map((question) => (
            <Menu.Item
              key={question}
              c={isEnding(question) ? 'red' : undefined}
              onClick={() => onAsk(question)}
            >
              {questionLabels[question]}
            </Menu.Item>
          ))}
          {(href || steps.length + questions.length > 1) && <Menu.Divider />}
          <PrintItems
            orderId={order.id}
            departmentIds={board.departmentId ? [board.departmentId] : undefined}
            print={print}
          />
        </Menu.Dropdown>
      </Menu>
    </div>
  );
}
