import { formatMoney } from '../../shared/format/money';
import { formatDay } from '../../shared/format/time';
import { useShop } from '../../shared/shop/ShopContext';
import { Card, CardList } from '../parts/Card';
import { Facts } from '../parts/Facts';
import { entryHeading, Intro } from '../parts/Intro';
import { Section } from '../parts/Section';
import type { SectionProps } from '../SectionList';
import styles from './SectionEvents.module.css';

interface Event {
  title: string;
  start: string;
  end: string;
  text: string;
  price: string | null;
  needsRegistration: boolean;
}

export interface SectionEventsValue {
  title: string;
  text: string;
  events: Event[];
}

function EventCard({ event, as: Heading }: { event: Event; as: 'h2' | 'h3' }) {
  const { currency } = useShop().settings;
  const [day = '', time] = event.start.split('T');
  const price =
    event.price === '0' ? 'Kostenlos' : event.price && formatMoney(event.price, currency);
  return (
    <Card>
      <div className={styles.header}>
        {day && (
          <p className={styles.day} aria-hidden>
            <strong>{Number(day.slice(-2))}</strong>
            {formatDay(day, { month: 'short' })}
          </p>
        )}
        {event.title && <Heading>{event.title}</Heading>}
      </div>
      {event.text && <p className={styles.text}>{event.text}</p>}
      <div className={styles.facts}>
        <Facts
          facts={{
            Datum: day && formatDay(day),
            Uhrzeit: time ? `${[time, event.end].filter(Boolean).join('–')} Uhr` : null,
            'Pro Person': price,
            'Anmeldung nötig': event.needsRegistration,
          }}
        />
      </div>
    </Card>
  );
}

export function SectionEvents({
  value: { title, text, events },
}: SectionProps<SectionEventsValue>) {
  return (
    <Section>
      <Intro title={title} text={text} isCentered />
      <CardList hasColumns>
        {events.map((event, index) => (
          <EventCard key={index} event={event} as={entryHeading(title)} />
        ))}
      </CardList>
    </Section>
  );
}
