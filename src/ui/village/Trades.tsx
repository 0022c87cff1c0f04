/** The menus of the four who are brought home from the Wilds. */
import { pictureOf } from '../../content/index.ts';
import { heroOf } from '../../systems/queries/index.ts';
import { BuildCard } from '../cards/BuildCard.tsx';
import { DeckCard } from '../cards/DeckCard.tsx';
import { Marked } from '../cards/Marked.tsx';
import { ThingPicture } from '../codex/Thing.tsx';
import { boonTips, nameOf } from '../codex/things.ts';
import { type Ui, useUi } from '../context.ts';
import { Outfitter } from './Outfitter.tsx';
import type { MenuProps } from './ServiceMenu.tsx';

function offeringsOf(ui: Ui, ids: readonly string[]) {
  const { content } = ui.game;
  return ids.map((id) => ({ id, name: nameOf(ui, content, id), picture: pictureOf(content, id) }));
}

/** A potion or a book, with its keywords spelt out. */
function Boon({ id }: { id: string }) {
  const ui = useUi();
  const [own, ...keywords] = boonTips(ui, ui.game.content, id);
  return (
    <>
      <ThingPicture id={id} class="" />
      <h3>{own?.title}</h3>
      <p>
        <Marked text={own?.text ?? ''} />
      </p>
      {keywords.map(({ title, text }) => (
        <p key={title} class="small-print">
          <b>{title}</b> <Marked text={text} />
        </p>
      ))}
    </>
  );
}

export function Apothecary({ onLeave }: MenuProps) {
  const ui = useUi();
  return (
    <Outfitter service="apothecary" part="potion" onLeave={onLeave} offerings={(ids) => offeringsOf(ui, ids)}>
      {(id) => <Boon id={id} />}
    </Outfitter>
  );
}

export function School({ onLeave }: MenuProps) {
  const ui = useUi();
  const { books, village } = ui.game.content;
  const next = village.bookLevels.find((level) => level > heroOf(ui.game).level);
  const offerings = () =>
    offeringsOf(ui, books.ids()).map((each) => ({
      ...each,
      remarks: ui.t('outfit.fromLevel', { level: books.get(each.id).level }),
    }));
  return (
    <Outfitter service="school" part="books" onLeave={onLeave} offerings={offerings}>
      {(id) => (
        <>
          <Boon id={id} />
          {next && <p class="small-print">{ui.t('outfit.nextBook', { level: next })}</p>}
        </>
      )}
    </Outfitter>
  );
}

export function Stage({ onLeave }: MenuProps) {
  const ui = useUi();
  return (
    <Outfitter service="stage" part="technique" onLeave={onLeave} offerings={(ids) => offeringsOf(ui, ids)}>
      {(id) => <DeckCard card={{ id, level: 1 }} isRoomy />}
    </Outfitter>
  );
}

export function Studio({ onLeave }: MenuProps) {
  const ui = useUi();
  return (
    <Outfitter service="studio" part="active" onLeave={onLeave} offerings={(ids) => offeringsOf(ui, ids)}>
      {(id) => <BuildCard card={{ id, level: 1 }} isNew={false} />}
    </Outfitter>
  );
}
