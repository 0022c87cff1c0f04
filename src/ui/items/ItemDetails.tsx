import './items.css';
import type { ComponentChildren } from 'preact';
import type { Gear } from '../../entities/index.ts';
import { appetiteOf, compareGear, heroOf } from '../../systems/queries/index.ts';
import { heroBoonTips } from '../cards/boonText.ts';
import { useUi, useWatch } from '../context.ts';
import { Keywords } from '../visits/Keywords.tsx';
import { changesBetween } from './changes.ts';
import { ItemIcon } from './ItemIcon.tsx';
import { itemKindText, itemName, itemNotes, itemNumbers } from './itemText.ts';
import { parryText } from './parryText.ts';

function Compared({ gear }: { gear: Gear }) {
  const ui = useUi();
  const { t, game } = ui;
  const { before, after, displaced, refusal } = useWatch((seen) => compareGear(seen, gear));
  const changes = changesBetween(ui, before, after);
  const needed = game.content.items.get(gear.item).strength;
  const { str } = heroOf(game).attributes;
  return (
    <>
      <table class="item-changes" aria-label={t('gear.ifWorn')}>
        <tbody>
          {changes.map((change) => (
            <tr key={change.name} class={change.verdict}>
              <th scope="row">{change.name}</th>
              <td>{change.before}</td>
              <td>
                → {change.after}{' '}
                <span role="img" aria-label={t(`gear.verdict.${change.verdict}.name`)}>
                  {t(`gear.verdict.${change.verdict}.mark`)}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {after.guard !== before.guard && <p>{parryText(ui, game, after.guard - before.guard)}</p>}
      {changes.length === 0 && !game.content.gear.has(gear.item) && <p>{t('gear.noChange')}</p>}
      {displaced.length > 0 && <p>{t('gear.displaces', { items: displaced.map((worn) => itemName(ui, worn)) })}</p>}
      {displaced.map(
        (worn) =>
          game.content.gear.has(worn.item) && (
            <p key={worn.item} class="item-bar">
              {t('power.loses', { item: itemName(ui, worn) })}
            </p>
          ),
      )}
      {refusal === 'tooHeavy' && <p class="item-bar">{t('gear.tooHeavy', { needed, str })}</p>}
      {refusal !== 'tooHeavy' && needed > 0 && <p>{t('gear.strongEnough', { needed, str })}</p>}
      {refusal === 'handsFull' && <p class="item-bar">{t('gear.handsFull')}</p>}
    </>
  );
}

/** What a named piece does and, away from the village, when. */
function Power({ item }: { item: string }) {
  const ui = useUi();
  const awake = useWatch(({ world }) => world.run?.build.gear.includes(item));
  const [{ text }, ...keywords] = heroBoonTips(ui, ui.game.content, item);
  return (
    <>
      <p class="item-power">{text}</p>
      <Keywords tips={keywords} />
      {awake !== undefined && <p>{awake ? ui.t('power.awake') : ui.t('power.asleep')}</p>}
    </>
  );
}

/** Warns where part of a meal would be wasted. */
function Appetite({ satiation }: { satiation: number }) {
  const { t } = useUi();
  const room = useWatch((game) => appetiteOf(game.content, heroOf(game)));
  if (room >= satiation) return null;
  return <p class="item-bar">{room > 0 ? t('gear.note.tooFull', { room }) : t('refusal.notHungry')}</p>;
}

interface ItemDetailsProps {
  gear: Gear;
  /** It is being worn, so there is nothing to compare it with. */
  worn?: boolean;
  children?: ComponentChildren;
}

/** All that there is to know of an item, made from its row in the item sheet. */
export function ItemDetails({ gear, worn = false, children }: ItemDetailsProps) {
  const ui = useUi();
  const { content } = ui.game;
  const item = content.items.get(gear.item);
  const name = itemName(ui, gear);
  return (
    <section class="item-details" aria-label={name}>
      <header>
        <ItemIcon item={gear.item} />
        <div>
          <h3>{name}</h3>
          <p>{itemKindText(ui, item)}</p>
        </div>
      </header>
      <ul class="item-numbers">
        {itemNumbers(ui, content, gear).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      {content.gear.has(item.id) && <Power item={item.id} />}
      {item.slot && !worn && <Compared gear={gear} />}
      {item.kind === 'food' && <Appetite satiation={item.satiation} />}
      {itemNotes(ui, content, gear.item).map((text) => (
        <p key={text}>{text}</p>
      ))}
      {children}
    </section>
  );
}
