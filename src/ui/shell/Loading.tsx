import styles from './shell.module.css';

export const Loading = () => (
  <p role="status" className={styles.loading}>
    One moment…
  </p>
);
