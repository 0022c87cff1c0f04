import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from '../context.ts';

/** A part whose code is fetched when it is first shown, and so is not in the download before Play. */
export function lazily<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const { t } = useUi();
    const [fetched, setFetched] = useState<'waits' | 'came' | 'failed'>('waits');
    useLayoutEffect(() => {
      load().then(
        (part) => {
          Loaded = part;
          setFetched('came');
        },
        () => setFetched('failed'),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return fetched === 'failed' ? <p role="alert">{t('page.unstarted')}</p> : null;
  };
}
