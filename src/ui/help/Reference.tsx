import { plural, t } from '@lingui/core/macro';
import { Search } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { editionOf, LATEST_EDITION, type Edition } from '../../engine';
import type { Topic } from '../../words';
import { sectionsOf } from '../../words/reference';
import { Icon } from '../kit';
import { EntryView } from './EntryView';
import styles from './help.module.css';
import { search, searchTerms } from './search';

/** Room above a place that has been scrolled to, in pixels. */
const HEADROOM = 16;

/** Scrolls the pane alone: `scrollIntoView` would also move the table behind the dialog. */
function goTo(pane: HTMLElement | null, topic: string) {
  const place = pane?.querySelector<HTMLElement>(`[data-topic="${topic}"]`);
  if (!pane || !place) return;
  pane.scrollTop = place.offsetTop - HEADROOM;
  place.focus({ preventScroll: true });
}

interface Props {
  topic?: Topic;
  /** The figures to quote: those of the game on screen, or else the latest. */
  edition?: Edition;
}

export default function Reference({ topic, edition = editionOf({ edition: LATEST_EDITION }) }: Props) {
  const all = useMemo(() => sectionsOf(edition), [edition]);
  const [query, setQuery] = useState('');
  const [reading, setReading] = useState<string>();
  const pane = useRef<HTMLDivElement>(null);
  const contents = useRef<HTMLElement>(null);
  const field = useRef<HTMLInputElement>(null);

  const sought = query.trim();
  const terms = searchTerms(query);
  const sections = search(all, terms);
  const found = sections.flatMap(({ entries }) => entries).length;
  const current = (sections.find(({ id }) => id === reading) ?? sections[0])?.id;

  useEffect(() => {
    // The dialog opens after this effect, and nothing in it has a position until then.
    const frame = requestAnimationFrame(() => {
      if (topic) goTo(pane.current, topic);
      // On a touch screen, the keyboard would cover the text.
      else if (window.matchMedia?.('(pointer: fine)').matches) field.current?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [topic]);

  useEffect(() => {
    const list = contents.current;
    const link = list?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!list || !link) return;
    list.scrollLeft = link.offsetLeft - (list.clientWidth - link.offsetWidth) / 2;
    list.scrollTop = link.offsetTop - (list.clientHeight - link.offsetHeight) / 2;
  }, [current]);

  function follow(scrolled: HTMLElement) {
    const passed = [...scrolled.querySelectorAll<HTMLElement>(':scope > section')].findLast(
      (section) => section.offsetTop <= scrolled.scrollTop + 4 * HEADROOM,
    );
    setReading(passed?.dataset.topic);
  }

  function find(text: string) {
    setQuery(text);
    setReading(undefined);
    if (pane.current) pane.current.scrollTop = 0;
  }

  return (
    <div className={styles.reference}>
      <div role="search" className={styles.search}>
        <Search size={18} aria-hidden />
        <input
          ref={field}
          type="search"
          aria-label={t`Search the reference`}
          placeholder={t`Search the rules`}
          value={query}
          onChange={(event) => find(event.target.value)}
        />
        <span role="status">
          {terms.length > 0 && plural(found, { one: '# result', other: '# results' })}
        </span>
      </div>
      <nav
        ref={contents}
        aria-label={t({ message: 'Contents', context: 'of the Reference' })}
        className={styles.contents}
      >
        {sections.map(({ id, title, icon }) => (
          <button key={id} type="button" aria-current={id === current} onClick={() => goTo(pane.current, id)}>
            <Icon name={icon} />
            {title}
          </button>
        ))}
      </nav>
      <div
        ref={pane}
        role="region"
        aria-label={t`Reference text`}
        tabIndex={0}
        className={styles.pane}
        onScroll={(event) => follow(event.currentTarget)}
      >
        {sections.map(({ id, title, icon, entries }) => (
          <section key={id} tabIndex={-1} data-topic={id}>
            <h3>
              <Icon name={icon} />
              {title}
            </h3>
            {entries.map((entry) => (
              <EntryView
                key={entry.topic ?? entry.title}
                entry={entry}
                edition={edition}
                terms={terms}
                sought={topic !== undefined && entry.topic === topic}
              />
            ))}
          </section>
        ))}
        {found === 0 && (
          <p className={styles.nothing}>{t`Nothing matches “${sought}”. Try fewer or shorter words.`}</p>
        )}
      </div>
    </div>
  );
}
