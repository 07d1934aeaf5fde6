import { t } from '@lingui/core/macro';
import { useUnsaved } from '../../store/library/database';
import { useSettings } from '../../store/settings';
import { LANGUAGES } from '../../words/languages';
import { Choice } from '../kit';

/** A page keeps one language, so a change reloads it. The address and the saves bring back the same screen. */
export function LanguageChoice() {
  const { language, set } = useSettings();
  const unsaved = useUnsaved(({ ids }) => ids.length > 0);
  const languages = Object.entries(LANGUAGES).map(([code, name]) => ({
    value: code,
    label: <span lang={code}>{name}</span>,
  }));
  if (languages.length < 2) return null;
  if (unsaved) return <p>{t`The language can be changed once your games are being saved again.`}</p>;
  return (
    <div>
      <Choice
        label={t`Language`}
        value={language}
        options={[{ value: 'system', label: t`As the device` }, ...languages]}
        onChange={(language) => {
          set({ language });
          location.reload();
        }}
      />
      <small>{t`Every language but English is model-translated, and may have mistakes. The project’s README says how to correct one, or add your own.`}</small>
    </div>
  );
}
