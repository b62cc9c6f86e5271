import early from '../../generated/texts/early.js';
import common from '../../generated/texts/common.js';
import commonT from '../../generated/translations/common.js';
import cards from '../../generated/texts/cards.js';
import cardsT from '../../generated/translations/cards.js';
import texts from '../../generated/texts/center.js';
import translations from '../../generated/translations/center.js';
import { isRefusal } from '../../src/center/errors.js';
import { messageOf } from '../../src/holdem/limits.js';
import { loadTexts, type Translate } from '../../src/runtime/language.js';

/** Texts and figures in one language. */
export interface Words {
  language: string;
  t: Translate;
  whole(value: number): string;
  /** With one decimal. */
  decimal(value: number): string;
  /** With one decimal and a sign. */
  signed(value: number): string;
  percent(share: number): string;
  moment(time: number): string;
  explain(error: unknown): string;
}

/** A page's `lang` may be any text, and `Intl` throws on some. */
function localeOf(language: string): string {
  try {
    return Intl.getCanonicalLocales(language)[0];
  } catch {
    return 'en';
  }
}

export async function loadWords(language: string): Promise<Words> {
  const t = await loadTexts(
    language,
    [
      early,
      { texts: common, translations: commonT },
      { texts: cards, translations: cardsT },
      { texts, translations },
    ],
    'center',
  );
  const locale = localeOf(language);
  const format = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat(locale, options).format;
  const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  let dates: Intl.DateTimeFormat | undefined;
  return {
    language,
    t,
    whole: format({ maximumFractionDigits: 0, signDisplay: 'negative' }),
    decimal: format(oneDecimal),
    signed: format({ ...oneDecimal, signDisplay: 'exceptZero' }),
    percent: format({ style: 'percent' }),
    moment: (time) =>
      (dates ??= new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })).format(time),
    explain: (error) =>
      isRefusal(error)
        ? t(`refusal.${error.code}`, error.values, error.message)
        : t('error', { cause: messageOf(error) }),
  };
}
