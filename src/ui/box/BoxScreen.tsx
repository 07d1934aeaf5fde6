import { plural, t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-react';
import type { Box } from '../../records/box';
import { assumedCount } from '../../store/box/corrections';
import { topicOfDamaged } from '../../store/library/damagedData';
import { Button, Card, Icon, LinkButton } from '../kit';
import { ROUTES } from '../routes';
import { Loading } from '../shell/Loading';
import { Page, PageTitle } from '../shell/Page';
import screens from '../shell/screens.module.css';
import { useListing } from '../shell/useLibrary';
import styles from './box.module.css';
import { CitiesCard } from './CitiesCard';
import { CompanyCard } from './CompanyCard';
import { FilesCard } from './FilesCard';
import { TabsCard } from './TabsCard';
import { TilesCard } from './TilesCard';
import { UNREAD_BOX, useBox } from './useBox';
import { useBoxEditor } from './useBoxEditor';

const PARTS = [
  {
    id: 'company',
    name: t({ message: 'Company', context: 'a part of Your box' }),
    icon: 'department',
    Part: CompanyCard,
  },
  { id: 'tabs', name: t({ message: 'Tabs', context: 'a part of Your box' }), icon: 'study', Part: TabsCard },
  {
    id: 'cities',
    name: t({ message: 'Cities', context: 'a part of Your box' }),
    icon: 'town',
    Part: CitiesCard,
  },
  {
    id: 'tiles',
    name: t({ message: 'Tiles', context: 'a part of Your box' }),
    icon: 'donation',
    Part: TilesCard,
  },
  {
    id: 'sharing',
    name: t({ message: 'Sharing', context: 'a part of Your box' }),
    icon: 'link',
    Part: FilesCard,
  },
] as const;

function turnTo(id: string) {
  const part = document.getElementById(`box-${id}`);
  part?.focus({ preventScroll: true });
  part?.scrollIntoView();
}

/** Stays for as long as the library keeps the remains, so that a box that was damaged never passes for an empty one. */
function DamagedBox() {
  const damaged = useListing()?.damaged.some(({ id }) => topicOfDamaged(id) === 'box');
  return (
    damaged && (
      <Card className={screens.strip}>
        <p>
          {t`An earlier save of your box was damaged, so figures and tiles may be missing here. To bring them back, open an export in the library. It also keeps what is left of that save, until you delete it.`}
        </p>
        <LinkButton href={ROUTES.library}>{t`Library`}</LinkButton>
      </Card>
    )
  );
}

function OpenBox({ stored }: { stored: Box }) {
  const { editor, status, undo } = useBoxEditor(stored);
  const left = assumedCount(editor.box);
  return (
    <div className={styles.box}>
      <DamagedBox />
      <nav aria-label={t`Parts of your box`} className={styles.contents}>
        {PARTS.map(({ id, name, icon }) => (
          <Button key={id} onClick={() => turnTo(id)}>
            <Icon name={icon} /> {name}
          </Button>
        ))}
      </nav>
      {PARTS.map(({ id, Part }) => (
        <div key={id} id={`box-${id}`} tabIndex={-1} className={styles.part}>
          <Part {...editor} />
        </div>
      ))}
      <div className={styles.bar}>
        <p role="status">
          <b>
            {plural(left, {
              0: 'No figure is assumed any more.',
              one: '# assumed figure to check.',
              other: '# assumed figures to check.',
            })}
          </b>{' '}
          {status}
        </p>
        <Button tone="bar" data-once aria-disabled={!undo} onClick={undo}>
          <Undo2 size={18} /> {t`Undo`}
        </Button>
      </div>
    </div>
  );
}

/** An owner's corrections and tiles, which new games are played with. */
export default function BoxScreen() {
  const box = useBox();
  return (
    <Page title={t`Your box`}>
      <PageTitle title={t`Your box`}>
        {t`Some figures could be read only from photographs, or not at all. Check them against your copy: new games use yours, and games already begun never change.`}
      </PageTitle>
      {box ? <OpenBox stored={box} /> : box === null ? <p role="alert">{UNREAD_BOX}</p> : <Loading />}
    </Page>
  );
}
