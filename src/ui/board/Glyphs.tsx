import { memo } from 'react';
import { cx, Icon, type IconName } from '../kit';
import styles from './part.module.css';

/** A line of shorthand, in which `{goods}` stands for that icon. The piece's tip gives the full words. */
export const Glyphs = memo(function Glyphs({ text, className }: { text: string; className?: string }) {
  return (
    <span aria-hidden className={cx(styles.glyphs, className)}>
      {text
        .split(/[{}]/)
        .map((part, index) => (index % 2 ? <Icon key={index} name={part as IconName} /> : part))}
    </span>
  );
});
