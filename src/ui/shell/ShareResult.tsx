import { t } from '@lingui/core/macro';
import { Share2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Game } from '../../records';
import { rowOf } from '../../store/library/stored';
import { summaries } from '../../store/library/summaries';
import { Button, Dialog } from '../kit';
import { challengeLink } from './links';
import { resultLines } from './resultLines';
import styles from './shareResult.module.css';
import { useCollection } from './useLibrary';

/** Deals that other players have too: the day's, the week's and the campaign's. */
const isCommonDeal = ({ record: { seed = '', chapter } }: Game): boolean =>
  chapter !== undefined || /^(day|week)-\d{4}-/.test(seed);

/** Says what became of the text, unless the system's own sheet took it. */
async function send(text: string): Promise<'copied' | 'refused' | undefined> {
  try {
    if (navigator.share) return void (await navigator.share({ text }));
  } catch (error) {
    // The player closed the sheet. After any other failure there is still the clipboard.
    if (error instanceof DOMException && error.name === 'AbortError') return undefined;
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}

function ShareButton({ game }: { game: Game }) {
  const { record } = game;
  const kept = useCollection(summaries);
  // Made beforehand, since a browser shares and copies only straight from a press.
  const [link, setLink] = useState<string>();
  useEffect(() => void challengeLink(record).then(setLink), [record]);
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const row = rowOf(record.id ?? '', { kind: 'game', game });
  const text = row.kind === 'game' && kept && link ? [...resultLines(row, kept), link].join('\n') : '';
  return (
    <>
      <Button disabled={!text} onClick={() => void send(text).then(setOutcome)}>
        <Share2 size={16} />
        {t`Share the result`}
      </Button>
      {outcome && (
        <Dialog title={t`Share the result`} onClose={() => setOutcome(undefined)}>
          <p role="status">
            {outcome === 'copied'
              ? t`Copied. Paste it wherever you like.`
              : t`The browser would not copy it. Select the text, and copy it yourself.`}
          </p>
          <textarea
            readOnly
            rows={7}
            aria-label={t`Your result`}
            className={styles.result}
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}

/** For a game of yours, played to the end, on a deal that others play too. */
export const ShareResult = ({ game }: { game: Game }) =>
  game.state.step === 'over' && !game.record.guest && isCommonDeal(game) && <ShareButton game={game} />;
