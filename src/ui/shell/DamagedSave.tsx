import { t } from '@lingui/core/macro';
import type { Damaged } from '../../store/library/listing';
import { problemWords } from '../../words/problems';
import { Button, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { exportEntry } from './exports';
import { Notice } from './Notice';

export default function DamagedSave({ save }: { save: Damaged }) {
  return (
    <Notice
      title={t`This save is damaged`}
      text={[problemWords(save.problem), t`Your other games are not affected.`].join(' ')}
    >
      <Button tone="primary" onClick={() => exportEntry(save.id)}>{t`Download it`}</Button>
      <LinkButton href={ROUTES.library}>{t`Library`}</LinkButton>
    </Notice>
  );
}
