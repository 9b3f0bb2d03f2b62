import { useSearchParams } from 'react-router-dom';
import { ContactForm } from '../../sections/contact/ContactForm';
import { subjectFor } from '../../sections/contact/request';
import { WithAside } from '../../sections/parts/Aside';
import { PageHeader } from '../../sections/parts/PageHeader';
import { Section } from '../../sections/parts/Section';
import { useShop } from '../../shared/shop/ShopContext';
import { usePageMeta } from '../../shared/shop/usePageMeta';
import { BranchContact } from '../home/BranchContact';

const contact = {
  title: 'Kontakt',
  text: 'Sie planen ein Fest, möchten bei uns arbeiten oder haben eine Frage?',
};
const event = {
  title: 'Festeinrichtung',
  text: 'Erzählen Sie uns von Ihrem Fest. Wir melden uns mit einem Vorschlag bei Ihnen.',
};

/** `/kontakt`, and `/festeinrichtung` with its subject fixed. Neither needs a site. */
export function ContactPage({ isForEvent = false }: { isForEvent?: boolean }) {
  const { branches } = useShop();
  const [params] = useSearchParams();
  const subject = subjectFor(isForEvent ? 'event' : params.get('subject'));
  const { title, text } = isForEvent ? event : contact;
  usePageMeta({ title });

  const addresses = branches.map((branch) => <BranchContact key={branch.id} branch={branch} />);
  return (
    <>
      <PageHeader title={title} text={text} />
      <Section>
        <WithAside aside={addresses.length > 0 && addresses}>
          <ContactForm key={subject} subject={subject} isSubjectHidden={isForEvent} />
        </WithAside>
      </Section>
    </>
  );
}
