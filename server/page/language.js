// Puts the page, and so its games, in the first of the browser's languages that there are texts for.
/* global TEXTS -- by tag, and then by the id of an element; the build takes them from locales/ */

function textsFor(tag) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return TEXTS[script === 'Hant' ? 'zh-TW' : language];
}

const tag = navigator.languages.find(textsFor) ?? 'en';
const texts = textsFor(tag);
document.documentElement.lang = tag;
document.title = texts.title;
for (const [id, text] of Object.entries(texts)) document.getElementById(id).textContent = text;
