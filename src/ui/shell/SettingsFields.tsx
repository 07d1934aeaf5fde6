import { t } from '@lingui/core/macro';
import { useSettings } from '../../store/settings';
import { Choice, Switch } from '../kit';
import { LanguageChoice } from './LanguageChoice';
import styles from './shell.module.css';

const THEMES = [
  { value: 'system', label: t`As the device` },
  { value: 'light', label: t({ message: 'Light', context: 'theme' }) },
  { value: 'dark', label: t({ message: 'Dark', context: 'theme' }) },
] as const;

const PACES = [
  { value: 'slow', label: t({ message: 'Slow', context: 'pace' }) },
  { value: 'steady', label: t({ message: 'Steady', context: 'pace' }) },
  { value: 'quick', label: t({ message: 'Quick', context: 'pace' }) },
] as const;

export function SettingsFields() {
  const { theme, animate, pace, sound, warnings, set } = useSettings();
  return (
    <div className={styles.stack}>
      <LanguageChoice />
      <Choice label={t`Theme`} value={theme} options={THEMES} onChange={(theme) => set({ theme })} />
      <Switch
        label={t`Animations`}
        detail={t`Play out Andrew’s turn, and show gains where they happen.`}
        checked={animate}
        onChange={(animate) => set({ animate })}
      />
      {animate && (
        <Choice label={t`Andrew’s pace`} value={pace} options={PACES} onChange={(pace) => set({ pace })} />
      )}
      <Switch label={t`Sounds`} checked={sound} onChange={(sound) => set({ sound })} />
      <Switch
        label={t`Ask before forfeiting`}
        detail={t`Check with you before a step ends with something still to use.`}
        checked={warnings}
        onChange={(warnings) => set({ warnings })}
      />
    </div>
  );
}
