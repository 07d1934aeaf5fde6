import { memo } from 'react';
import { cx } from '../../kit';
import styles from './card.module.css';

/** Andrew, in a brass oval. */
export const Portrait = memo(function Portrait({ className }: { className?: string }) {
  return (
    <svg aria-hidden data-portrait viewBox="0 0 64 80" className={cx(styles.portrait, className)}>
      <ellipse cx="32" cy="40" rx="30" ry="38" fill="#7d2430" />
      <ellipse cx="30" cy="32" rx="21" ry="25" fill="#a03a42" />
      <path d="M9 64c4-5 10-7 16-10h14c6 3 12 5 16 10a30 38 0 0 1-46 0z" fill="#1d2026" />
      <path d="M24 54h16l-8 20z" fill="#f7efdb" />
      <path d="M24 54l-5 6l4 2l-2 3l10 12M40 54l5 6l-4 2l2 3l-10 12" fill="none" stroke="#565c68" />
      <path d="M32 63l-6-3v6zl6-3v6z" fill="#1d2026" />
      <path d="M18 33c-3-1-3 7 1 8zM46 33c3-1 3 7-1 8z" fill="#dca67e" />
      <path d="M18 31c0-12 6-17 14-17s14 5 14 17c0 14-6 21-14 21s-14-7-14-21z" fill="#efc39c" />
      <path d="M40 17c5 4 6 9 6 14c0 8-2 13-5 17c2-9 3-21-1-31z" fill="#dca67e" />
      <path
        d="M17.5 35C14 22 19 11 31 11c13-1 19 10 15.5 24c-2-3-1-9-5-14c-5-1-9-2-13-4c-3 2-6 3-7 6c-2 4-2 9-4 12zM18 35c2 5 4 8 7 8c3-3 11-3 14 0c3 0 5-3 7-8c2 13-3 25-14 25S16 48 18 35z"
        fill="#f4f1e8"
        stroke="#b9b4a6"
        strokeWidth=".5"
      />
      <path
        d="M32 42c-3-2-8 1-9 5c4 0 7-1 9-2.5c2 1.5 5 2.5 9 2.5c-1-4-6-7-9-5z"
        fill="#fff"
        stroke="#b9b4a6"
        strokeWidth=".6"
      />
      <g fill="none" strokeLinecap="round">
        <path d="M22 28.5q3.5-2.5 7-.5M35 28q3.5-2 7 .5" stroke="#fff" strokeWidth="1.8" />
        <path d="M22.5 32q3-2 6 0M35.5 32q3-2 6 0M29 47.5q3 1.5 6 0" stroke="#6b4630" strokeWidth=".9" />
        <path
          d="M31 32l-2 7q3 2.5 6 0M26 22.5q6-1.5 12 0M23 35q2.5 1.2 5 0M36 35q2.5 1.2 5 0"
          stroke="#c48c64"
          strokeWidth=".8"
        />
        <path
          d="M25 51l1.5 4M32 52v5M39 51l-1.5 4M21 45l1.5 4M43 45l-1.5 4"
          stroke="#c9c4b6"
          strokeWidth=".7"
        />
        <path d="M25.7 32.3h0M38.3 32.3h0" stroke="#25384a" strokeWidth="2.4" />
        <ellipse cx="32" cy="40" rx="30" ry="38" stroke="#8a6516" strokeWidth="4" />
        <ellipse cx="32" cy="40" rx="30" ry="38" stroke="#edc96f" strokeWidth="2.4" />
        <ellipse cx="32" cy="40" rx="30" ry="38" stroke="#8a6516" strokeWidth="1.2" strokeDasharray="0 3.2" />
      </g>
    </svg>
  );
});
