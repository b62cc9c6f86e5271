// A longer, accented English that stands in for a translation, and a proofreader for pages that show it.
import { readdirSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { readCards } from '../../scripts/generate/catalog.mjs';
import { readLocales, splitTranslations } from '../../scripts/generate/texts.mjs';
import { fill, type TextValues } from '../../src/core/texts.js';
import { DIST, type Site, type Visit } from '../support/browser.js';
import { lookThroughShadows, Person } from './center-support.js';
import { press } from './rooms-support.js';

/** Its files are replaced, so the texts arrive as any translation does. `Intl` writes no Latin letter in it. */
const TAG = 'ja';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺɱñóþǫřšţúṽŵẋýž';
/** With the spaces, which stay as they are, a text grows by about 40%. */
const WORD_GROWTH = 1.55;

function lengthen(word: string): string {
  const longer = word + word.toLowerCase();
  return longer.slice(0, Math.round(word.length * WORD_GROWTH)).replace(/./g, (letter) => {
    const accented = ACCENTED[parseInt(letter, 36) - 10];
    return letter < 'a' ? accented.toUpperCase() : accented;
  });
}

/** The names of values and of a plural's branches stay. */
const MARK_OR_WORD = /({\w+}|{\w+, plural,|\b(?:one|other) {(?=#|[^{}]*}\s*(?:other|})))|[a-z]+/gi;

export const english: Record<string, string> = readLocales().en;
export const texts = Object.fromEntries(
  Object.entries(english).map(([key, text]) => [
    key,
    text.replace(MARK_OR_WORD, (word, mark) => mark ?? lengthen(word)),
  ]),
);

export const say = (key: string, values?: TextValues): string => fill(texts[key], values, TAG, TAG);

/** Runs in the page. `proofread()` gives what is wrong with the screen, and with all that was painted since. */
function installProofreader() {
  const painted = new Set();
  /** Room codes, addresses, digests, ids of versions, and two ranks that name a hand. */
  const NAMES = /\b[A-Z\d]{4}-[A-Z\d]{4}\S*|http\S+|\b[\da-f-]{8,}\b|\w+@\d+|\b[AKQJT2-9]{2}[so]?\b/g;
  /** People choose these names, at any length, so they are shortened in every language. */
  const SHORTENED_NAMES = '.plate .name, .room-plan button.seat span, .lines > b';
  /** Strips that are made to be scrolled sideways. */
  const STRIPS = '.roster .list, [tabindex]:has(> table)';
  const isEnglish = (text) => /[a-z]{2}/i.test(text.replace(NAMES, ''));

  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most = Infinity) {
    const width = Math.min(most, this.measureText(text).width);
    const left = x - width * ({ center: 0.5, right: 1, end: 1 }[this.textAlign] ?? 0);
    const ends = [left, left + width].map((x) => this.getTransform().transformPoint({ x, y }).x);
    if (isEnglish(text)) painted.add(`English on a canvas: ${text}`);
    if (/\p{L}{2}/u.test(text) && ends.some((x) => x < -1 || x > this.canvas.width + 1))
      painted.add(`cut off on a canvas: ${text}`);
    fillText.call(this, text, x, y, Math.min(most, 1e6));
  };

  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const nameOf = (element) => [element.localName, ...element.classList].join('.');

  /** The box that the text leaves, if any. What can be scrolled to, or is only for screen readers, is whole. */
  function spillOf(node) {
    const range = new Range();
    range.selectNode(node);
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const slack = parseFloat(getComputedStyle(parentOf(node)).fontSize) * 0.35;
    let [spill, isScrolled, isBacked] = [undefined, false, false];
    for (let element = parentOf(node); height && element; element = parentOf(element)) {
      const style = getComputedStyle(element);
      if (style.clipPath === 'inset(50%)') return;
      if (/^(inline|contents)$/.test(style.display) || element instanceof SVGElement) continue;
      const box = element.getBoundingClientRect();
      const clips = style.overflow !== 'visible' || /paint|strict|content/.test(style.contain);
      const isDrawn = style.backgroundColor !== 'rgba(0, 0, 0, 0)' || element.matches('button, td, th');
      if (element.matches(STRIPS)) return spill;
      isScrolled ||= /auto|scroll/.test(style.overflowY);
      // An end screen leaves this remark out, whole, where it has no room.
      if (clips && parentOf(node).matches('.standing') && top + slack > box.bottom) return;
      const isWide = left < box.left - 1 || right > box.right + 1;
      const isTall = !isScrolled && (top + slack < box.top || bottom - slack > box.bottom);
      // A tag with a ground of its own may straddle the edge of a picture, but not of a button.
      const holds = clips || (isDrawn && !isBacked) || element.matches('button');
      if (holds && (isWide || isTall)) spill ??= element;
      isBacked ||= isDrawn;
    }
    return spill ?? (height && (left < -1 || right > innerWidth + 1) ? document.body : undefined);
  }

  /** What a field shows is in no text node. */
  function fieldCuts(field) {
    const text = field.selectedOptions?.[0]?.text ?? (field.value ? '' : field.placeholder);
    const { font, paddingLeft, paddingRight, appearance } = getComputedStyle(field);
    const arrow = field.options && appearance !== 'none' ? 16 : 0;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    const ruler = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font });
    return room > 0 && ruler.measureText(text).width > room + 1 ? text : '';
  }

  window.proofread = async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const elements = findAll('body *, :host *').filter((element) => !element.matches('style, script'));
    for (const animation of elements.flatMap((element) => element.getAnimations()))
      if (animation.effect.getComputedTiming().endTime < 2000) animation.finish();
    const faults = [...painted];
    painted.clear();
    for (const element of elements) {
      const labels = ['aria-label', 'aria-valuetext', 'aria-roledescription', 'title', 'placeholder', 'alt'];
      for (const text of labels.flatMap((name) => element.getAttribute(name) ?? []))
        if (isEnglish(text)) faults.push(`English in a label of ${nameOf(element)}: ${text}`);
      const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
      const cut = isShown && element.matches('select, input[placeholder]') && fieldCuts(element);
      if (cut) faults.push(`cut off by ${nameOf(element)}: ${cut}`);
      for (const node of element.childNodes) {
        const text = node.nodeType === Node.TEXT_NODE && node.data.replace(/\s+/g, ' ').trim();
        if (!text) continue;
        if (isEnglish(text) && !element.matches('code'))
          faults.push(`English in ${nameOf(element)}: ${text}`);
        const spill = isShown && !element.matches(SHORTENED_NAMES) && spillOf(node);
        if (spill) faults.push(`cut off by ${nameOf(parentOf(spill) ?? spill)} > ${nameOf(spill)}: ${text}`);
      }
    }
    return faults;
  };
}

/** Somebody who reads the pseudo-language, and notes what is wrong on each screen. */
export class Reader extends Person {
  constructor(
    page: Page,
    readonly faults: Set<string>,
  ) {
    super(page);
  }

  /** Waits for what marks the screen, and reads all of it. */
  async look(screen: string, selector: string, key?: string): Promise<void> {
    await this.see(selector, key && say(key));
    await this.note(screen, 'proofread()');
  }

  /** Keeps the faults that this code, which runs in the page, resolves to. */
  async note(screen: string, code: string): Promise<void> {
    for (const fault of await this.page.evaluate(code)) this.faults.add(`${screen}: ${fault}`);
  }

  /** Presses the buttons that have these keys as their whole text. */
  use(...keys: string[]): Promise<void> {
    return press(this.page, ...keys.map((key) => say(key)));
  }
}

/** Has the site serve the pseudo-language, and gives the options of a page that is in it. */
export function pseudoPage(site: Site, { before = '', ...visit }: Visit): Visit {
  const { early, ...parts } = splitTranslations({ [TAG]: texts }, readCards())[TAG];
  for (const name of readdirSync(`${DIST}/chunks`)) {
    const [, tag, part] = name.split('.');
    if (tag === TAG)
      site.files.set(`/dist/chunks/${name}`, { body: `export default ${JSON.stringify(parts[part])}` });
  }
  return {
    ...visit,
    lang: TAG,
    head: `<style>html, body { height: 100%; margin: 0 }</style><script type="module">
      import { registerLanguage } from '/dist/mini-games.js';
      registerLanguage('${TAG}', ${JSON.stringify(early)});
    </script>`,
    before: `(${lookThroughShadows})(); (${installProofreader})(); ${before}`,
  };
}
