import type { Language } from '../../platform/language.ts';
import type { Tab } from '../parts/Tabs.tsx';
import { Bag } from './Bag.tsx';
import { Bestiary } from './Bestiary.tsx';
import { Log } from './Log.tsx';
import { Sheet } from './Sheet.tsx';

export function heroTabs({ t }: Language, forBag: boolean): [Tab, ...Tab[]] {
  return [
    { name: t('bag.heading'), content: <Bag wasAskedFor={forBag} /> },
    { name: t('sheet.heading'), content: <Sheet /> },
    { name: t('log.heading'), content: <Log /> },
    { name: t('bestiary.heading'), content: <Bestiary /> },
  ];
}
