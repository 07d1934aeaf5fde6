import type { Damaged } from '../../store/library/listing';
import { problemWords } from '../../words/problems';
import { Button, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { exportEntry } from './exports';
import { Notice } from './Notice';

export default function DamagedSave({ save }: { save: Damaged }) {
  return (
    <Notice
      title="This save is damaged"
      text={`${problemWords(save.problem)} Your other games are not affected.`}
    >
      <Button tone="primary" onClick={() => exportEntry(save.id)}>
        Download it
      </Button>
      <LinkButton href={ROUTES.library}>Library</LinkButton>
    </Notice>
  );
}
