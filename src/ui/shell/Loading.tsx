import { t } from '@lingui/core/macro';
import styles from './shell.module.css';

export const Loading = () => <p role="status" className={styles.loading}>{t`One moment…`}</p>;
