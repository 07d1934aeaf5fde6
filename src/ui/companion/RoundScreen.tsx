import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { BookOpen, House, ScrollText, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { cardOf, editionOf, ROUNDS, scoreTable, viewOf, type CardBack, type Table } from '../../engine';
import {
  factKey,
  followGame,
  withAction,
  withFactToggled,
  withLastUndone,
  withNextRound,
  type CompanionGame,
} from '../../engine/companion/game';
import { questionsIn } from '../../engine/companion/questions';
import { ACTION_NAMES } from '../../words';
import { choiceWords, companionEventWords, endRuleWords, factWords } from '../../words/companion';
import {
  ActionCard,
  BoardSurface,
  CardBackView,
  Portrait,
  Timeline,
  VpCards,
  type Touchable,
} from '../board';
import { Button, Disk, Icon, LinkButton, useHelp } from '../kit';
import { lastInput } from '../kit/lastInput';
import { go, ROUTES } from '../routes';
import { useTitle } from '../shell/useTitle';
import { HisPieces } from './HisPieces';
import { LogDialog } from './LogDialog';
import { Orders } from './Orders';
import styles from './round.module.css';
import type { OpenDraft } from './useCompanionDraft';

const ROWS: Touchable = { statusOf: (key) => (key.startsWith('row:') ? 'legal' : undefined) };

function Back({ name, back }: { name: string; back: CardBack | null }) {
  return (
    back && (
      <p className={styles.back}>
        <span aria-hidden>
          <CardBackView back={back} />
        </span>
        <span>
          {name}{' '}
          <b>
            {back === 'unknown' ? t({ message: 'Advanced', context: 'back of a card' }) : ACTION_NAMES[back]}
          </b>
        </span>
      </p>
    )
  );
}

/** His donations count your Company, which the companion does not see. */
function Tally({ table }: { table: Table }) {
  const { total, lines } = scoreTable(table).andrew;
  const vp = total - lines.donations;
  return (
    <p className={styles.tally}>
      <Disk holder="andrew" />
      <span>
        <Trans>
          <b>{vp} VP</b> before donations
        </Trans>
      </span>
    </p>
  );
}

/** One round on one screen, for a phone that lies beside the board. */
export function RoundScreen({ draft }: { draft: OpenDraft }) {
  const { game, sheet } = draft;
  const followed = useMemo(() => followGame(game), [game]);
  const { state, history } = followed;
  const { round, step, andrew } = state;
  const events = step === 'over' ? [] : (history.at(-1) ?? []);
  const chosen = events.find((event) => event.type === 'actionChosen');
  const questions = questionsIn(game, followed);
  // Without the backs, the Timeline does not guess what Andrew would gain: that depends on your pieces.
  const { backs, ...table } = viewOf(state);
  const [logShown, setLogShown] = useState(false);
  const screen = useRef<HTMLDivElement>(null);
  const play = (next: CompanionGame) => draft.change({ game: next });
  const rounds = ROUNDS;
  const title = step === 'over' ? t`The game is over` : t`Round ${round} of ${rounds}`;
  useTitle(title);

  useEffect(() => {
    const next = screen.current?.querySelector<HTMLElement>(
      step === 'choice' ? '[data-status="legal"]' : '[data-onward]',
    );
    if (lastInput() === 'keyboard' && !document.activeElement?.matches('[data-undo]')) next?.focus();
    screen.current?.querySelector('main')?.scrollTo?.(0, 0);
  }, [round, step]);

  async function onward() {
    if (!chosen && step !== 'over') return;
    if (step !== 'over') await play(withNextRound(game));
    if (round === ROUNDS) go(ROUTES.pad(sheet.id));
  }

  return (
    <div ref={screen} className={styles.screen} data-step={step}>
      <header>
        <LinkButton tone="bar" aria-label={t`Home`} href={ROUTES.home}>
          <House size={18} />
        </LinkButton>
        <h1>{title}</h1>
        <Button tone="bar" aria-label={t`Log`} onClick={() => setLogShown(true)}>
          <ScrollText size={18} />
        </Button>
        <Button tone="bar" aria-label={t`Rules`} onClick={() => useHelp.getState().show('companion')}>
          <BookOpen size={18} />
        </Button>
      </header>
      <BoardSurface
        table={table}
        recent={events}
        touchable={step === 'choice' ? ROWS : undefined}
        onTouch={(target) => step === 'choice' && target[0] === 'row' && play(withAction(game, target[1]))}
      >
        <main>
          <div className={styles.turn}>
            <div aria-live="polite" aria-atomic className={styles.told}>
              <h2 data-by={chosen?.by ?? 'you'} className={styles.chooser}>
                <Icon name={chosen?.action ?? 'railroad'} />
                {chosen
                  ? choiceWords(chosen)
                  : step === 'over'
                    ? t`Andrew’s side is on the pad`
                    : t`You choose the action`}
              </h2>
              <p className={styles.event}>
                {chosen
                  ? companionEventWords(chosen)
                  : step === 'over'
                    ? t`Add yours, and his donations are counted on it.`
                    : t`Tap its row on the Timeline.`}
              </p>
              {step === 'choice' && <p className={styles.endRule}>{endRuleWords(table)}</p>}
              {chosen && <Orders table={table} events={events} />}
            </div>
            {chosen ? (
              <div className={styles.spare}>
                <Portrait className={styles.portrait} />
              </div>
            ) : (
              <div role="group" aria-label={t`The game so far`} tabIndex={0} className={styles.spare}>
                <HisPieces table={table} />
              </div>
            )}
          </div>
          {questions.length > 0 && (
            <div role="group" aria-label={t`Tap whatever is so`} className={styles.questions}>
              <i aria-hidden>
                {t({
                  message: 'Unless…',
                  comment: 'Before buttons such as “Chicago is full”, which change Andrew’s orders.',
                })}
              </i>
              {questions.map(({ fact, told }) => (
                <Button
                  key={factKey(fact)}
                  data-once
                  aria-pressed={told}
                  onClick={() => play(withFactToggled(game, fact))}
                >
                  {factWords(game, fact)}
                </Button>
              ))}
            </div>
          )}
          <div className={styles.timeline}>
            <Timeline slim={step !== 'choice'} />
          </div>
          <div className={styles.cards}>
            {!chosen && <Back name={t`His card`} back={backs.current} />}
            <Back name={t`His next`} back={backs.next} />
            <div className={styles.piles}>
              <VpCards />
            </div>
            {chosen && andrew.card && (
              <ActionCard
                edition={editionOf(game)}
                card={cardOf(editionOf(game), andrew.card)}
                played={chosen.donation ? [chosen.action, 'donation'] : [chosen.action]}
                className={styles.face}
              />
            )}
          </div>
        </main>
      </BoardSurface>
      <footer>
        <p role="alert">{draft.unsaved}</p>
        {sheet.draft && (
          <Button
            tone="bar"
            data-once
            data-undo
            aria-label={t`Undo`}
            onClick={() => play(withLastUndone(game))}
          >
            <Undo2 size={20} />
          </Button>
        )}
        <Tally table={table} />
        <Button tone="primary" data-onward aria-disabled={step === 'choice'} onClick={onward}>
          {round === ROUNDS ? t`Final score` : t`Next round`}
        </Button>
      </footer>
      {logShown && <LogDialog {...followed} onClose={() => setLogShown(false)} />}
    </div>
  );
}
