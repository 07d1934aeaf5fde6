import { ArrowLeft, ArrowRight, Download, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ComponentType } from 'react';
import type { SheetRecord } from '../../records';
import { signed } from '../../words';
import { Button, Card, cx, Disk, Icon, LinkButton, type IconName } from '../kit';
import { Analysis } from '../review/Analysis';
import { Ledger, type Focus } from '../review/Ledger';
import reviewStyles from '../review/review.module.css';
import { useWide } from '../review/useWide';
import { ROUTES } from '../routes';
import { exportSheet } from '../shell/download';
import { PageTitle } from '../shell/Page';
import { DonationsStep, MapStep, TabsStep, TracksStep } from './boardSteps';
import { CompanyStep } from './CompanyStep';
import { AndrewStep, ExtrasStep } from './countSteps';
import styles from './pad.module.css';
import { usePad, type Pad } from './usePad';

const STEPS: { name: string; icon: IconName; ask?: string; Fields?: ComponentType<{ pad: Pad }> }[] = [
  {
    name: 'Company',
    icon: 'department',
    ask: 'Tap a room to put a Department in it. Only its floor matters, if your board is laid out otherwise.',
    Fields: CompanyStep,
  },
  {
    name: 'Map',
    icon: 'link',
    ask: 'Tap each site that holds a disk, and tap again to take it off. Leave out the neutral ones.',
    Fields: MapStep,
  },
  { name: 'Tracks', icon: 'railroad', ask: 'Tap the space that each disk has reached.', Fields: TracksStep },
  {
    name: 'Tabs',
    icon: 'study',
    ask: 'Choose each tab’s side, and tap its last revealed space.',
    Fields: TabsStep,
  },
  {
    name: 'Donations',
    icon: 'donation',
    ask: 'Tap each donation that holds a disk, and tap again to take it off.',
    Fields: DonationsStep,
  },
  {
    name: 'Andrew',
    icon: 'andrew',
    ask: 'Count the cards under each of his VP cards, and his tiles.',
    Fields: AndrewStep,
  },
  {
    name: 'Extras',
    icon: 'any',
    ask: 'Name the game, and add or take away points for anything that the pad lacks.',
    Fields: ExtrasStep,
  },
  { name: 'Score', icon: 'vp' },
];

function Ledgers({ pad }: { pad: Pad }) {
  const [focus, setFocus] = useState<Focus | null>(null);
  return (
    <div className={reviewStyles.ledgers}>
      {(['you', 'andrew'] as const).map((player) => (
        <Ledger
          key={player}
          sheet={pad.sheet}
          score={pad.score}
          player={player}
          focus={focus}
          onFocus={setFocus}
        />
      ))}
    </div>
  );
}

function OpenPad({ opened }: { opened?: SheetRecord }) {
  const pad = usePad(opened);
  const wide = useWide();
  const top = useRef<HTMLElement>(null);
  const [index, setIndex] = useState(opened ? STEPS.length - 1 : 0);
  const step = STEPS[index];
  const [previous, next] = [STEPS[index - 1], STEPS[index + 1]];
  const { you, andrew } = pad.score;

  function turnTo(place: number) {
    setIndex(place);
    top.current?.querySelectorAll('button')[place]?.focus({ preventScroll: true });
    top.current?.scrollIntoView?.({ block: wide ? 'nearest' : 'start' });
  }

  return (
    <div className={styles.pad}>
      <PageTitle title="Score pad">
        {pad.sheet.name?.trim() || 'For a game played on cardboard. It is saved as you go.'}
      </PageTitle>
      <div className={reviewStyles.stack}>
        <nav ref={top} aria-label="Parts of the sheet" className={styles.steps}>
          {STEPS.map(({ name, icon }, place) => (
            <button
              key={name}
              type="button"
              aria-current={place === index ? 'step' : undefined}
              onClick={() => turnTo(place)}
            >
              <Icon name={icon} />
              {name}
            </button>
          ))}
        </nav>
        {step?.Fields ? (
          <div className={styles.entry}>
            <Card className={cx(reviewStyles.stack, styles.step)}>
              <p>{step.ask}</p>
              <step.Fields pad={pad} />
            </Card>
            {wide && <Ledgers pad={pad} />}
          </div>
        ) : (
          <Analysis
            scored={pad}
            ending="over"
            actions={
              <div className={reviewStyles.actions}>
                <Button tone="primary" onClick={() => exportSheet(pad.sheet)}>
                  <Download size={16} /> Export the sheet
                </Button>
                <LinkButton href={ROUTES.pad()}>Score another game</LinkButton>
              </div>
            }
          />
        )}
        <div className={styles.bar}>
          <p role="alert">{pad.refusal}</p>
          <Button tone="bar" aria-label="Undo" aria-disabled={!pad.undo} onClick={pad.undo}>
            <Undo2 size={18} />
          </Button>
          <span role="img" aria-label={`You ${you.total}, Andrew ${andrew.total}`}>
            <Disk holder="you" icon="vp" /> {signed(you.total, 'negative')} :{' '}
            {signed(andrew.total, 'negative')} <Disk holder="andrew" />
          </span>
          {previous && (
            <Button tone="bar" aria-label={`Back to ${previous.name}`} onClick={() => turnTo(index - 1)}>
              <ArrowLeft size={18} />
            </Button>
          )}
          {next && (
            <Button tone="primary" aria-label={`Next: ${next.name}`} onClick={() => turnTo(index + 1)}>
              Next <ArrowRight size={16} />
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

export default function PadScreen({ sheet }: { sheet?: SheetRecord }) {
  // A new sheet changes its address quietly, so the app sees no change on going back to the blank pad.
  const [blanks, setBlanks] = useState(0);
  useEffect(() => {
    const restart = () => location.hash === ROUTES.pad() && setBlanks((count) => count + 1);
    addEventListener('hashchange', restart);
    return () => removeEventListener('hashchange', restart);
  }, []);
  return <OpenPad key={blanks} opened={sheet} />;
}
