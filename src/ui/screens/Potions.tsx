import { useState } from 'preact/hooks';
import { potionEffects, potionRefusal, potionSlotsOf } from '../../systems/queries/index.ts';
import { Thing } from '../codex/Thing.tsx';
import { useUi, useWatch } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { Confirm, ConfirmButton } from '../parts/Confirm.tsx';
import { Warning } from '../visits/Shortfalls.tsx';
import { useYields } from '../visits/useYields.ts';
import { isForNothing, warningsOf } from '../visits/yieldText.ts';

function Potion({ id, index }: { id: string; index: number }) {
  const ui = useUi();
  const { t, game } = ui;
  const refusal = useWatch(() => potionRefusal(game, index));
  const [asking, setAsking] = useState(false);
  const effects = potionEffects(game.content, id, Boolean(game.world.run?.duel));
  const yields = useYields(effects);
  const warning = warningsOf(ui, yields);
  const isWasted = yields.length === effects.length && isForNothing(yields);
  const drink = (): void => game.send({ type: 'drinkPotion', index });
  const name = t(`potion.${id}`);
  return (
    <li class="readable held-potion">
      <Thing id={id}>{refusal ? <em>{t(`refusal.${refusal}`)}</em> : <Warning text={warning} />}</Thing>
      {!refusal && (
        <Button
          tone="primary"
          quiet
          name={t('build.drinkNamed', { name })}
          onPress={isWasted ? () => setAsking(true) : drink}
        >
          {t('build.drink')}
        </Button>
      )}
      <ConfirmButton
        name={t('build.discardNamed', { name })}
        question={t('build.discardQuestion', { name })}
        consequence={t('build.discardCost')}
        onConfirm={() => game.send({ type: 'discardPotion', index })}
      >
        {t('build.discard')}
      </ConfirmButton>
      {asking && (
        <Confirm
          question={t('visit.forNothing.question')}
          consequence={warning}
          action={t('visit.forNothing.drink')}
          onConfirm={drink}
          onCancel={() => setAsking(false)}
        />
      )}
    </li>
  );
}

export function Potions() {
  const { t } = useUi();
  const { potions, all } = useWatch((game) => ({
    potions: game.world.run?.build.potions ?? [],
    all: potionSlotsOf(game),
  }));
  if (potions.length === 0) return null;
  // The count is in the key, so that a second press of Enter never lands on the potion that has moved up.
  return (
    <>
      <h3>{t('build.potions', { used: potions.length, all })}</h3>
      <ul key={potions.length}>
        {potions.map((id, index) => (
          <Potion key={index} id={id} index={index} />
        ))}
      </ul>
    </>
  );
}
