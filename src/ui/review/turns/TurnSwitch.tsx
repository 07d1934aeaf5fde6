import { t } from '@lingui/core/macro';
import styles from './turns.module.css';

interface Props<Key> {
  turns: readonly { key: Key; name: string }[];
  shown: Key | undefined;
  onShow(key: Key): void;
}

export function TurnSwitch<Key extends string>({ turns, shown, onShow }: Props<Key>) {
  return (
    <div role="group" aria-label={t`The turn on the board`} className={styles.switch}>
      {turns.map(({ key, name }) => (
        <button key={key} type="button" aria-pressed={key === shown} onClick={() => onShow(key)}>
          {name}
        </button>
      ))}
    </div>
  );
}
