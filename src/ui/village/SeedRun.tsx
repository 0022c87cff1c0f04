import { useState } from 'preact/hooks';
import { readSeed, startOf } from '../../app/seeds.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';
import { TextField } from '../parts/TextField.tsx';
import { Nights } from './Nights.tsx';

export function SeedRun() {
  const { t, game } = useUi();
  const [typed, setTyped] = useState('');
  const [night, setNight] = useState(game.world.home.lastNight);
  const [tried, setTried] = useState(false);
  const terms = readSeed(game.content, typed);
  const { seed } = terms;

  function type(text: string): void {
    const linked = readSeed(game.content, text).night;
    setTyped(text);
    if (linked !== null && game.content.nights[linked - 1]) setNight(linked);
  }

  function setOut(): void {
    setTried(true);
    if (seed) game.send(startOf({ ...terms, night }));
  }

  return (
    <div class="column service-centre seed-run">
      <TextField
        name={t('board.seed')}
        placeholder={t('board.seedPlaceholder')}
        value={typed}
        problem={tried && !seed ? t('board.noSeed') : null}
        onChange={type}
        onSubmit={setOut}
      />
      <p class="note">{t('board.seedHelp')}</p>
      <Nights night={night} onChoose={setNight} />
      <Button tone="primary" onPress={setOut}>
        {t('gate.setOut')}
      </Button>
    </div>
  );
}
