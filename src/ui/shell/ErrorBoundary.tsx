import { t } from '@lingui/core/macro';
import { Component, type ReactNode } from 'react';
import type { GameRecord } from '../../records';
import { readSlot } from '../../store/library/database';
import { isSaved } from '../../store/library/rows';
import { Button } from '../kit';
import { routeParts } from '../routes';
import { exportGame, exportRecord } from './download';
import { Notice } from './Notice';
import { useOpenRecord } from './openRecord';
import styles from './shell.module.css';

interface Props {
  /** For a part of a screen, such as a dialog. */
  inline?: boolean;
  children: ReactNode;
}

interface State {
  error?: string;
  download?(): void;
}

const offer = (record: GameRecord | null) => (record ? () => exportGame(record) : undefined);

/** Catches a failure to draw or to fetch a screen. Nothing here is loaded lazily, as that may be what failed. */
export class ErrorBoundary extends Component<Props, State> {
  state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return {
      error: error instanceof Error ? error.message : String(error),
      download: offer(useOpenRecord.getState().record),
    };
  }

  async componentDidCatch() {
    const [, id] = routeParts(location.hash);
    if (!id || this.state.download) return;
    const { saved } = await readSlot(id);
    if (isSaved(saved)) this.setState({ download: () => exportRecord(saved.record) });
  }

  render() {
    const { error, download } = this.state;
    if (error === undefined) return this.props.children;
    const text = t`This could not be shown, and no saved game was changed. The cause: ${error}`;
    const buttons = (
      <>
        {download && <Button tone="primary" onClick={download}>{t`Download the record`}</Button>}
        <Button onClick={() => location.reload()}>{t`Reload`}</Button>
      </>
    );
    return this.props.inline ? (
      <div role="alert" className={styles.stack}>
        <p>{text}</p>
        <div className={styles.buttons}>{buttons}</div>
      </div>
    ) : (
      <Notice title={t`Something went wrong`} text={text}>
        {buttons}
      </Notice>
    );
  }
}
