import { Component, type ReactNode } from 'react';
import type { GameRecord } from '../../records';
import { readEntry } from '../../store/library/entries';
import { Button } from '../kit';
import { routeParts } from '../routes';
import { exportGame, exportSheet } from './download';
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
    const opened = id && !this.state.download && (await readEntry(id));
    if (!opened || opened.status !== 'open') return;
    const { entry } = opened;
    this.setState({
      download: entry.kind === 'game' ? offer(entry.game.record) : () => exportSheet(entry.sheet),
    });
  }

  render() {
    const { error, download } = this.state;
    if (error === undefined) return this.props.children;
    const text = `This could not be shown, and no saved game was changed. The cause: ${error}`;
    const buttons = (
      <>
        {download && (
          <Button tone="primary" onClick={download}>
            Download the record
          </Button>
        )}
        <Button onClick={() => location.reload()}>Reload</Button>
      </>
    );
    return this.props.inline ? (
      <div role="alert" className={styles.stack}>
        <p>{text}</p>
        <div className={styles.buttons}>{buttons}</div>
      </div>
    ) : (
      <Notice title="Something went wrong" text={text}>
        {buttons}
      </Notice>
    );
  }
}
