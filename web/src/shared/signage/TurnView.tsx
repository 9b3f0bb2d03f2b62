import { memo, useEffect, useState } from 'react';
import type { Branding } from '../templates/artwork';
import { TemplateCanvas } from '../templates/TemplateCanvas';
import { classNames } from '../ui/classNames';
import { FitText } from './FitText';
import { lookStyle } from './looks';
import { screenPicture } from './media';
import { MenuBoard } from './MenuBoard';
import type { Slide, Turn } from './playlist';
import { ShopMark } from './ShopMark';
import styles from './Slides.module.css';

const FADE_MS = 700;
/** A video that is less late than this starts from its beginning. */
const SEEK_FROM_SECONDS = 2;

interface TurnViewProps {
  /** Without one, the screen shows the shop's logo. */
  turn?: Turn;
  /** When the turn began, by `performance.now()`. */
  startedAt?: number;
  branding: Branding;
  isPortrait: boolean;
}

/** Shows a turn, and fades it in over the one before. */
export function TurnView({ turn, startedAt, branding, isPortrait }: TurnViewProps) {
  const key = turn?.key ?? 'idle';
  const [shown, setShown] = useState({ key, turn });
  const [leaving, setLeaving] = useState<typeof shown>();
  if (shown.turn !== turn) {
    if (shown.key !== key) setLeaving(shown);
    setShown({ key, turn });
  }
  useEffect(() => {
    const timer = setTimeout(() => setLeaving(undefined), FADE_MS);
    return () => clearTimeout(timer);
  }, [leaving]);

  return (leaving ? [leaving, shown] : [shown]).map((layer) => (
    <div
      key={layer.key}
      className={styles.turn}
      style={lookStyle(layer.turn?.slide.look ?? 'DARK', branding)}
      aria-hidden={layer === leaving || undefined}
    >
      {layer.turn?.slide.videoUrl ? (
        <Video slide={layer.turn.slide} src={layer.turn.slide.videoUrl} startedAt={startedAt} />
      ) : (
        <Still turn={layer.turn} branding={branding} isPortrait={isPortrait} />
      )}
    </div>
  ));
}

const Still = memo(function Still({ turn, branding, isPortrait }: TurnViewProps) {
  if (!turn) {
    return (
      <div className={classNames(styles.poster, styles.idle)}>
        <ShopMark branding={branding} />
      </div>
    );
  }
  const { type, category, template, product, image, fit } = turn.slide;
  if (category) {
    return (
      <MenuBoard turn={turn} category={category} branding={branding} isPortrait={isPortrait} />
    );
  }
  if (template) {
    return (
      <div className={styles.fill} style={{ background: template.background }}>
        <TemplateCanvas
          className={classNames(styles.fill, styles.CONTAIN)}
          template={template}
          product={product}
          branding={branding}
        />
      </div>
    );
  }
  if (type === 'IMAGE' && image) {
    const className = classNames(styles.fill, styles[fit]);
    return <img className={className} src={screenPicture(image)} alt={image.alt} />;
  }
  return <Poster slide={turn.slide} branding={branding} />;
});

function Poster({ slide: { title, text, image }, branding }: { slide: Slide; branding: Branding }) {
  return (
    <div className={styles.poster}>
      {image && <img className={styles.backdrop} src={screenPicture(image)} alt="" />}
      <div className={styles.message}>
        {title && (
          <FitText as="h1" className={styles.headline}>
            {title}
          </FitText>
        )}
        {title && text && <div className={styles.rule} />}
        {text && <FitText className={styles.copy}>{text}</FitText>}
      </div>
      <ShopMark branding={branding} />
    </div>
  );
}

/** Browsers start a video by themselves only without sound. */
function Video({ slide, src, startedAt }: { slide: Slide; src: string; startedAt?: number }) {
  function catchUp(video: HTMLVideoElement) {
    const late = startedAt === undefined ? 0 : (performance.now() - startedAt) / 1000;
    if (late > SEEK_FROM_SECONDS && Number.isFinite(video.duration)) {
      video.currentTime = late % video.duration;
    }
  }
  return (
    <video
      className={classNames(styles.fill, styles[slide.fit])}
      src={src}
      autoPlay
      muted
      loop
      playsInline
      onLoadedMetadata={({ currentTarget }) => catchUp(currentTarget)}
    />
  );
}
