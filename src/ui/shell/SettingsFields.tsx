import { useSettings } from '../../store/settings';
import { Choice, Switch } from '../kit';
import styles from './shell.module.css';

const THEMES = [
  { value: 'system', label: 'As the device' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const;

const PACES = [
  { value: 'slow', label: 'Slow' },
  { value: 'steady', label: 'Steady' },
  { value: 'quick', label: 'Quick' },
] as const;

export function SettingsFields() {
  const { theme, animate, pace, sound, warnings, set } = useSettings();
  return (
    <div className={styles.stack}>
      <Choice label="Theme" value={theme} options={THEMES} onChange={(theme) => set({ theme })} />
      <Switch
        label="Animations"
        detail="Play out Andrew’s turn, and show gains where they happen."
        checked={animate}
        onChange={(animate) => set({ animate })}
      />
      {animate && (
        <Choice label="Andrew’s pace" value={pace} options={PACES} onChange={(pace) => set({ pace })} />
      )}
      <Switch label="Sounds" checked={sound} onChange={(sound) => set({ sound })} />
      <Switch
        label="Ask before forfeiting"
        detail="Check with you before a step ends with something still to use."
        checked={warnings}
        onChange={(warnings) => set({ warnings })}
      />
    </div>
  );
}
