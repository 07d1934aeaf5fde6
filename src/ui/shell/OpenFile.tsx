import { t } from '@lingui/core/macro';
import { FolderOpen } from 'lucide-react';
import { cx } from '../kit';
import kit from '../kit/kit.module.css';
import { openFiles } from './opening';
import styles from './shell.module.css';

export function OpenFile({ tone = 'plain' }: { tone?: 'plain' | 'bar' }) {
  return (
    <label data-tone={tone} className={cx(kit.button, styles.openFile)}>
      <FolderOpen size={16} />
      {t`Open a file`}
      <input
        type="file"
        multiple
        onChange={({ target }) => {
          openFiles(target.files);
          // Otherwise picking the same file again would do nothing.
          target.value = '';
        }}
      />
    </label>
  );
}
