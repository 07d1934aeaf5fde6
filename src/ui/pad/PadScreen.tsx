import { t } from '@lingui/core/macro';
import { ArrowRight, Download, List, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState, type ComponentType } from 'react';
import { typedLine, type BoxFigures, type ScoreLine } from '../../engine';
import type { SheetRecord } from '../../records';
import { newFigures } from '../../store/box/box';
import { newSheet } from '../../store/box/newSheet';
import { LINE_NAMES, signed } from '../../words';
import { shownName } from '../../words/players';
import { Button, Card, cx, Disk, Icon, LinkButton, type IconName } from '../kit';
import { Analysis } from '../review/Analysis';
import type { Player } from '../review/highlights';
import { Ledger, type Focus } from '../review/Ledger';
import reviewStyles from '../review/review.module.css';
import { useWide } from '../review/useWide';
import { ROUTES } from '../routes';
import { exportSheet } from '../shell/download';
import { Loading } from '../shell/Loading';
import { LogPlay } from '../shell/LogPlay';
import { PageTitle } from '../shell/Page';
import { AndrewPart } from './AndrewPart';
import { DonationsPart, MapPart, TabsPart, TracksPart } from './boardParts';
import { BoxOffer } from './BoxOffer';
import { CompanyPart } from './CompanyPart';
import { Extras } from './Extras';
import { FinishButton } from './FinishButton';
import styles from './pad.module.css';
import { PadHouseRules } from './PadHouseRules';
import type { PartName, PartProps } from './parts';
import { TotalsPart } from './TotalsPart';
import { retype } from './typing';
import { usePad, type Pad } from './usePad';

interface Part {
  name: string;
  icon: IconName;
  ask?: string;
  Fields?: ComponentType<PartProps>;
  /** The lines that its pieces score. */
  scores?: Partial<Record<Player, ScoreLine[]>>;
}

const PARTS: Record<PartName, Part> = {
  totals: {
    name: t({ message: 'Totals', context: 'part of the score pad' }),
    icon: 'any',
    ask: t`Type a line’s VP, or press Count and the pad works it out.`,
    Fields: TotalsPart,
  },
  company: {
    name: t({ message: 'Company', context: 'part of the score pad' }),
    icon: 'department',
    ask: t`Tap a room to put a Department in it. Only its floor matters, if your board is laid out otherwise.`,
    Fields: CompanyPart,
    scores: { you: ['departments', 'bonuses'] },
  },
  map: {
    name: t({ message: 'Map', context: 'part of the score pad' }),
    icon: 'link',
    ask: t`Tap each site that holds a disk, and tap again to take it off. Leave out the neutral ones. Connections need your tracks too.`,
    Fields: MapPart,
    scores: { you: ['connections', 'cities'], andrew: ['connections', 'cities'] },
  },
  tracks: {
    name: t({ message: 'Tracks', context: 'part of the score pad' }),
    icon: 'railroad',
    ask: t`Tap the space that each disk has reached.`,
    Fields: TracksPart,
    scores: { you: ['connections'], andrew: ['transport', 'connections'] },
  },
  tabs: {
    name: t({ message: 'Tabs', context: 'part of the score pad' }),
    icon: 'study',
    ask: t`Choose each tab’s side, and tap its last revealed space.`,
    Fields: TabsPart,
    scores: { you: ['tabs'] },
  },
  donations: {
    name: t({ message: 'Donations', context: 'part of the score pad' }),
    icon: 'donation',
    ask: t`Tap each donation that holds a disk, and tap again to take it off.`,
    Fields: DonationsPart,
    scores: { you: ['donations'], andrew: ['donations'] },
  },
  andrew: {
    name: t({ message: 'Andrew', context: 'part of the score pad' }),
    icon: 'andrew',
    ask: t`Count the cards under each of his VP cards, and his tiles.`,
    Fields: AndrewPart,
    scores: { andrew: ['cards', 'departments'] },
  },
  score: {
    name: t({ message: 'Score', context: 'part of the score pad' }),
    icon: 'vp',
  },
};
const PART_NAMES = Object.keys(PARTS) as PartName[];

/** A typed line ignores its pieces, which someone who is tapping them has to know. */
function TypedNotes({ pad, scores = {} }: Pick<Part, 'scores'> & { pad: Pad }) {
  return (['you', 'andrew'] as const).flatMap((player) =>
    (scores[player] ?? []).map((line) => {
      const vp = typedLine(pad.sheet[player], line);
      const lineName = LINE_NAMES[line];
      const clear = () => pad.edit(({ sheet }) => retype(sheet[player], { lines: { [line]: undefined } }));
      return (
        vp !== undefined && (
          <p key={`${player} ${line}`} className={styles.typedNote}>
            {player === 'you'
              ? t`You typed ${vp} VP for your ${lineName}.`
              : t`You typed ${vp} VP for Andrew’s ${lineName}.`}
            <Button onClick={clear}>{t`Count instead`}</Button>
          </p>
        )
      );
    }),
  );
}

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

interface Props {
  sheet?: SheetRecord;
  /** Chooses the New Donation tiles that lay on the board. */
  BoxChoice?: ComponentType<{
    figures: BoxFigures | undefined;
    onChange(figures: BoxFigures | undefined): void;
  }>;
}

function OpenPad({ sheet: opened, BoxChoice }: Props & { sheet: SheetRecord }) {
  const pad = usePad(opened);
  const { sheet } = pad;
  const wide = useWide();
  const top = useRef<HTMLElement>(null);
  const [[name, player], setPlace] = useState<[PartName, Player]>([sheet.draft ? 'totals' : 'score', 'you']);
  const { ask, Fields, scores } = PARTS[name];
  const [yourTotal, hisTotal] = [pad.score.you.total, pad.score.andrew.total];
  // The last of the boards leads back to the totals, where the sheet is finished.
  const next = scores && name !== 'andrew' && PART_NAMES[PART_NAMES.indexOf(name) + 1];
  const nextPart = next ? PARTS[next].name : '';

  function turnTo(part: PartName, whose: Player = 'you') {
    setPlace([part, whose]);
    top.current?.querySelectorAll('button')[PART_NAMES.indexOf(part)]?.focus({ preventScroll: true });
    top.current?.scrollIntoView?.({ block: wide ? 'nearest' : 'start' });
  }

  function finish() {
    pad.edit((page) => delete page.sheet.draft);
    turnTo('score');
  }

  const actions = (
    <>
      <Button onClick={() => exportSheet(sheet)}>
        <Download size={16} /> {t`Export the sheet`}
      </Button>
      <LogPlay item={{ kind: 'sheet', sheet }} />
      <LinkButton href={ROUTES.pad()}>{t`Score another game`}</LinkButton>
    </>
  );

  return (
    <div className={styles.pad}>
      <PageTitle title={t`Score pad`}>
        {shownName(sheet) ?? t`For a game played on cardboard.`}{' '}
        {sheet.draft && (
          <small className={styles.draft}>{t`It is saved as you go, and counts once you finish it.`}</small>
        )}
      </PageTitle>
      <form className={reviewStyles.stack} onSubmit={(event) => event.preventDefault()}>
        <nav ref={top} aria-label={t`Parts of the sheet`} className={styles.partList}>
          {PART_NAMES.map((part) => (
            <button
              key={part}
              type="button"
              aria-current={part === name ? 'step' : undefined}
              onClick={() => turnTo(part)}
            >
              <Icon name={PARTS[part].icon} />
              {PARTS[part].name}
            </button>
          ))}
        </nav>
        <BoxOffer pad={pad} />
        {Fields ? (
          <div className={styles.entry}>
            <Card className={cx(reviewStyles.stack, styles.part)}>
              <p>{ask}</p>
              <TypedNotes pad={pad} scores={scores} />
              <Fields pad={pad} player={player} turnTo={turnTo} />
            </Card>
            {wide && scores && <Ledgers pad={pad} />}
          </div>
        ) : (
          <Analysis scored={pad} ending={sheet.draft ? 'playing' : 'over'} actions={actions} />
        )}
        {name === 'totals' && (
          <Card title={t`This game`} className={cx(reviewStyles.stack, styles.part)}>
            {BoxChoice && (
              <BoxChoice
                figures={sheet.figures}
                onChange={(figures) => pad.edit((page) => (page.sheet.figures = figures))}
              />
            )}
            <Extras pad={pad} />
            {sheet.companion && (
              <LinkButton href={ROUTES.companion(sheet.id)}>{t`Back to Andrew’s rounds`}</LinkButton>
            )}
          </Card>
        )}
        {name === 'totals' && !sheet.companion && <PadHouseRules pad={pad} />}
        <div className={styles.bar}>
          <p role="alert">{pad.refusal}</p>
          <Button tone="bar" aria-label={t`Undo`} aria-disabled={!pad.undo} onClick={pad.undo}>
            <Undo2 size={18} />
          </Button>
          <span role="img" aria-label={t`You ${yourTotal}, Andrew ${hisTotal}`}>
            <Disk holder="you" icon="vp" /> {signed(yourTotal, 'negative')} : {signed(hisTotal, 'negative')}{' '}
            <Disk holder="andrew" />
          </span>
          {scores && (
            <Button
              tone={next ? 'bar' : 'primary'}
              aria-label={t`Back to the totals`}
              onClick={() => turnTo('totals')}
            >
              {next ? <List size={18} /> : PARTS.totals.name}
            </Button>
          )}
          {next && (
            <Button tone="primary" aria-label={t`Next: ${nextPart}`} onClick={() => turnTo(next)}>
              {t`Next`} <ArrowRight size={16} />
            </Button>
          )}
          {!scores && sheet.draft && <FinishButton page={pad} onFinish={finish} />}
          {name === 'totals' && !sheet.draft && (
            <Button tone="primary" onClick={() => turnTo('score')}>
              {PARTS.score.name} <ArrowRight size={16} />
            </Button>
          )}
        </div>
      </form>
    </div>
  );
}

export default function PadScreen({ sheet, BoxChoice }: Props) {
  const [blank, setBlank] = useState<SheetRecord>();
  useEffect(() => {
    if (!sheet) void newFigures().then((figures) => setBlank(newSheet(figures)));
  }, [sheet]);
  const opened = sheet ?? blank;
  return opened ? <OpenPad key={opened.id} sheet={opened} BoxChoice={BoxChoice} /> : <Loading />;
}
