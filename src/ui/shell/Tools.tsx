import { t } from '@lingui/core/macro';
import { BookOpen, Settings } from 'lucide-react';
import { useState } from 'react';
import { Button, Dialog, useHelp } from '../kit';
import { SettingsFields } from './SettingsFields';

/** The Rules and Settings buttons, for a deep teal bar. */
export function Tools() {
  const showHelp = useHelp((help) => help.show);
  const [settings, setSettings] = useState(false);
  return (
    <>
      <Button tone="bar" onClick={() => showHelp()}>
        <BookOpen size={16} />
        <span>{t`Rules`}</span>
      </Button>
      <Button tone="bar" onClick={() => setSettings(true)}>
        <Settings size={16} />
        <span>{t`Settings`}</span>
      </Button>
      {settings && (
        <Dialog title={t`Settings`} onClose={() => setSettings(false)}>
          <SettingsFields />
        </Dialog>
      )}
    </>
  );
}
