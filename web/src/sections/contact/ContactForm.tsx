import type { ChangeEvent } from 'react';
import { useShop } from '../../shared/shop/ShopContext';
import { Button } from '../../shared/ui/Button';
import { Checkbox } from '../../shared/ui/Choice';
import { Notice } from '../../shared/ui/Notice';
import { SelectField } from '../../shared/ui/SelectField';
import { TextArea, TextField } from '../../shared/ui/TextField';
import styles from './ContactForm.module.css';
import { FilesField } from './FilesField';
import { countWords, MAX_WORDS, subjects, type Subject } from './request';
import { useContactForm } from './useContactForm';

const THANK_YOU = 'Vielen Dank für Ihre Anfrage! Wir melden uns so bald wie möglich bei Ihnen.';
const FAILURE =
  'Ein unbekannter Fehler ist aufgetreten. Bitte überprüfen Sie Ihre eingegebenen Daten und versuchen Sie es erneut.';

const subjectOptions = Object.values(subjects).map((value) => ({ value, label: value }));

interface ContactFormProps {
  subject: Subject;
  isSubjectHidden?: boolean;
  thankYou?: string;
}

/** Opens beside the form, so that reading it loses nothing that was typed. */
function PrivacyLink() {
  const { hasPrivacyPolicyText, privacyPolicy } = useShop().settings;
  const href = hasPrivacyPolicyText ? '/site/privacy' : privacyPolicy;
  return (
    href && (
      <a href={href} target="_blank" rel="noreferrer" className={styles.privacy}>
        Datenschutzerklärung lesen
      </a>
    )
  );
}

export function ContactForm({ subject, isSubjectHidden, thankYou }: ContactFormProps) {
  const form = useContactForm(subject);
  const { request, progress } = form;
  const isApplication = request.subject === subjects.jobs;
  const isSending = progress.state === 'sending';
  const words = countWords(request.comment);

  const text = (name: 'firstName' | 'lastName' | 'phone' | 'email' | 'date' | 'comment') => ({
    name,
    value: request[name],
    error: form.isMarked(name),
    required: name !== 'comment',
    onBlur: () => form.visit(name),
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      form.change({ [name]: event.target.value }),
  });

  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        void form.submit();
      }}
    >
      {!isSubjectHidden && (
        <SelectField
          label="Betreff"
          name="subject"
          required
          options={subjectOptions}
          value={request.subject}
          onValueChange={form.changeSubject}
        />
      )}
      <div className={styles.pairs}>
        <TextField label="Vorname" autoComplete="given-name" {...text('firstName')} />
        <TextField label="Nachname" autoComplete="family-name" {...text('lastName')} />
        <TextField label="Telefon" type="tel" autoComplete="tel" {...text('phone')} />
        <TextField label="E-Mail" type="email" autoComplete="email" {...text('email')} />
        {request.subject === subjects.event && (
          <TextField label="Datum des Festes" type="date" max="9999-12-31" {...text('date')} />
        )}
      </div>
      <TextArea
        label="Nachricht"
        rows={5}
        hint={
          <span className={styles.words}>
            <span>200 Wörter max.</span>
            {words > 0 && <span>{`${words} / ${MAX_WORDS}`}</span>}
          </span>
        }
        {...text('comment')}
        error={form.isMarked('comment') || words > MAX_WORDS}
      />
      <FilesField
        label={isApplication ? 'Bewerbungsunterlagen auswählen' : 'Dateien anhängen'}
        files={request.upload}
        isRequired={isApplication}
        isInvalid={form.isMarked('upload')}
        onChange={(upload) => form.change({ upload })}
      />
      <div>
        <Checkbox
          label="Hiermit akzeptiere ich die Datenschutzerklärung."
          required
          checked={request.hasAcceptedPrivacy}
          onChange={(event) => form.change({ hasAcceptedPrivacy: event.target.checked })}
        />
        <PrivacyLink />
      </div>

      {progress.state === 'failed' && (
        <Notice tone="error" title="Formular konnte nicht verarbeitet werden.">
          {progress.errors.length === 0 && FAILURE}
          {progress.errors.map(({ message }, index) => (
            <p key={index}>{message}</p>
          ))}
        </Notice>
      )}
      <div role="status" className={styles.thanks}>
        {progress.state === 'sent' && <Notice tone="success">{thankYou || THANK_YOU}</Notice>}
      </div>
      <div className={styles.footer}>
        <Button type="submit" size="lg" disabled={!form.isValid || isSending}>
          {isSending ? 'Bitte warten...' : 'Anfrage senden'}
        </Button>
        {!form.isValid && progress.state !== 'sent' && (
          <p>
            Bitte füllen Sie alle Felder mit * aus und akzeptieren Sie die Datenschutzerklärung.
          </p>
        )}
      </div>
    </form>
  );
}
