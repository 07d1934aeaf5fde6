import { t } from '@lingui/core/macro';
import { Volume2, VolumeX } from 'lucide-react';
import { memo } from 'react';
import { Button } from '../../kit';
import { playSound } from './sounds';

/** For the bar along the top. Turning the sound on rings some coins, which also wakes the browser's audio. */
export const SoundButton = memo(function SoundButton({
  on,
  onChange,
}: {
  on: boolean;
  onChange(on: boolean): void;
}) {
  return (
    <Button
      tone="bar"
      data-sound
      aria-label={t`Sound`}
      aria-pressed={on}
      title={on ? t`Turn the sound off` : t`Turn the sound on`}
      onClick={() => {
        if (!on) playSound('coins');
        onChange(!on);
      }}
    >
      {on ? <Volume2 size={18} /> : <VolumeX size={18} />}
    </Button>
  );
});
