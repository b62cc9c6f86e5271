import { isRefusal } from '../../src/center/errors.js';
import { messageOf } from '../../src/holdem/limits.js';
import { formatDate, formatDecimal, formatPercent } from '../../src/runtime/formats.js';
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

export function wordsOf(t: Translate): Words {
  return {
    language: t.language,
    t,
    whole: (value) => formatDecimal(t, value, 0, { signDisplay: 'negative' }),
    decimal: (value) => formatDecimal(t, value, 1),
    signed: (value) => formatDecimal(t, value, 1, { signDisplay: 'exceptZero' }),
    percent: (share) => formatPercent(t, share),
    moment: (time) => formatDate(t, 'moment', time),
    explain: (error) =>
      isRefusal(error)
        ? t(`refusal.${error.code}`, error.values, error.message)
        : t('error', { cause: messageOf(error) }),
  };
}
