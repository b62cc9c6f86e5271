import { isRefusal } from '../../src/center/errors.js';
import { messageOf } from '../../src/holdem/limits.js';
import type { Translate } from '../../src/runtime/language.js';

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

export function wordsOf(language: string, t: Translate): Words {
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
