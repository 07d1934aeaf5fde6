import { t } from '@lingui/core/macro';
import type { ComponentType } from 'react';
import type { SheetRecord } from '../../records';
import { LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { Notice } from '../shell/Notice';
import { Unopened } from '../shell/Unopened';
import { useEntry } from '../shell/useEntry';
import { Checklist } from './Checklist';
import { RoundScreen } from './RoundScreen';
import { StartForm } from './StartForm';
import { useAwake } from './useAwake';
import { useCompanionDraft } from './useCompanionDraft';

const NO_GAME = t`The companion cannot follow this`;

function Followed({ sheet }: { sheet: SheetRecord }) {
  const draft = useCompanionDraft(sheet);
  useAwake();
  if (!draft)
    return (
      <Notice
        title={NO_GAME}
        text={t`This score sheet holds no companion game, or one from a later release. The pad can still score it.`}
      >
        <LinkButton href={ROUTES.pad(sheet.id)}>{t`Open the sheet`}</LinkButton>
      </Notice>
    );
  return draft.game.rounds.length === 0 ? <Checklist draft={draft} /> : <RoundScreen draft={draft} />;
}

function Kept({ id }: { id: string }) {
  const opened = useEntry(id);
  if (opened?.status !== 'open') return <Unopened opened={opened} />;
  if (opened.entry.kind === 'sheet') return <Followed sheet={opened.entry.sheet} />;
  return (
    <Notice title={NO_GAME} text={t`This game is played on the app’s own table.`}>
      <LinkButton href={ROUTES.game(id)}>{t`Open the game`}</LinkButton>
    </Notice>
  );
}

/** Runs Andrew for a game played on cardboard. */
export default function CompanionScreen({
  parts: [id],
  NewGameBox,
}: {
  parts: string[];
  NewGameBox?: ComponentType;
}) {
  return id ? <Kept id={id} /> : <StartForm>{NewGameBox && <NewGameBox />}</StartForm>;
}
