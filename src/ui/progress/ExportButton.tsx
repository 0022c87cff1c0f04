import { offerProgress } from '../../app/progress/downloads.ts';
import { useUi } from '../context.ts';
import { Button } from '../parts/Button.tsx';

export function ExportButton() {
  const { t, transfer } = useUi();
  return <Button onPress={() => transfer.gather().then(offerProgress)}>{t('progress.export')}</Button>;
}
