import { useAppLinks } from '../../shared/richtext/useAppLinks';
import { AnchorButton } from '../../shared/ui/Button';
import { classNames } from '../../shared/ui/classNames';
import type { ShownButton } from '../schema/shown';
import styles from './Buttons.module.css';

/** False once the button's page has been deleted or unpublished. */
export function hasTarget({ site, url }: ShownButton): boolean {
  return site !== null || url !== '';
}

/** Links that look like buttons, the first one filled. One that leads nowhere is left out. */
export function Buttons({ buttons, className }: { buttons: ShownButton[]; className?: string }) {
  const followAppLink = useAppLinks();
  const shown = buttons.filter(hasTarget);
  if (shown.length === 0) return null;

  return (
    <div className={classNames(styles.buttons, className)}>
      {shown.map(({ label, site, url }, index) => {
        const href = site?.url ?? url;
        return (
          <AnchorButton
            key={index}
            href={href}
            size="lg"
            variant={index === 0 ? 'primary' : 'secondary'}
            onClick={followAppLink}
            {...(/^http/i.test(href) && { target: '_blank', rel: 'noreferrer' })}
          >
            {label || 'Mehr erfahren'}
          </AnchorButton>
        );
      })}
    </div>
  );
}
