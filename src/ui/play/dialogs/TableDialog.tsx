import { Suspense, type ReactNode } from 'react';
import type { View } from '../../../engine';
import type { GameRecord } from '../../../records';
import { useGame } from '../../../store/game/inPlay';
import { CardBrowser } from '../../board';
import { Button, Dialog } from '../../kit';
import Menu from './Menu';

export type DialogName = 'score' | 'cards' | 'menu' | 'rewind';

interface Props {
  name: DialogName;
  record: GameRecord;
  view: View;
  score: ReactNode;
  onClose(): void;
}

function Rewind({ onClose }: Pick<Props, 'onClose'>) {
  const goBack = () => {
    useGame.getState().undo(true);
    onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Stay here</Button>
      <Button tone="primary" onClick={goBack}>
        Go back anyway
      </Button>
    </>
  );
  return (
    <Dialog title="Go back past a card?" onClose={onClose} actions={actions}>
      <p>
        That move showed you one of Andrew’s cards, or a card’s back. You may take it back, but the game is
        then marked as assisted, and is counted apart in your statistics.
      </p>
    </Dialog>
  );
}

export default function TableDialog({ name, record, view, score, onClose }: Props) {
  if (name === 'rewind') return <Rewind onClose={onClose} />;
  const ended = view.step === 'over' || record.resigned;
  const titles = {
    score: ended ? 'Final score' : 'The score as it stands',
    cards: 'Andrew’s 40 cards',
    menu: 'Menu',
  };
  return (
    <Dialog title={titles[name]} wide={name !== 'menu'} onClose={onClose}>
      <Suspense fallback={<p>Loading…</p>}>
        {name === 'score' && score}
        {name === 'cards' && <CardBrowser view={view} />}
        {name === 'menu' && <Menu record={record} onClose={onClose} />}
      </Suspense>
    </Dialog>
  );
}
