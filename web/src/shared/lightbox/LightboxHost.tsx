import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { Suspense, useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { lazyComponent } from '../ui/lazyComponent';
import type { LightboxImage } from './Lightbox';

const Lightbox = lazyComponent(() => import('./Lightbox'), 'Lightbox');

const shown = makeVar<{ images: LightboxImage[]; startIndex: number } | null>(null);

export function openLightbox(images: LightboxImage[], startIndex = 0) {
  shown({ images, startIndex });
}

function imageOf(link: HTMLAnchorElement): LightboxImage {
  const isVideo = /\.(mp4|webm)$/.test(link.pathname);
  const alt = link.querySelector('img')?.alt ?? link.textContent;
  return { src: link.href, type: isVideo ? 'video' : 'image', alt };
}

function openClickedLink(event: MouseEvent) {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[data-lightbox]');
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  const name = link.dataset.lightbox;
  const group = [...document.querySelectorAll<HTMLAnchorElement>('a[data-lightbox]')].filter(
    (other) => (name ? other.dataset.lightbox === name : other === link),
  );
  openLightbox(group.map(imageOf), group.indexOf(link));
}

/** Rendered once. Opens every `<a href="picture" data-lightbox="group">` with its group. */
export function LightboxHost() {
  const current = useReactiveVar(shown);
  const { pathname } = useLocation();

  // The browser's back button must not leave the pictures lying over another page.
  useEffect(() => {
    document.addEventListener('click', openClickedLink);
    return () => {
      document.removeEventListener('click', openClickedLink);
      shown(null);
    };
  }, [pathname]);

  return <Suspense>{current && <Lightbox {...current} onClose={() => shown(null)} />}</Suspense>;
}
