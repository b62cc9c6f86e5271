// What the demo's scripts share.
const LIST_LINES = 60;

export const find = (selector) => document.querySelector(selector);

export function element(tag, fields, ...children) {
  const created = Object.assign(document.createElement(tag), fields);
  created.append(...children);
  return created;
}

export function addLine(list, text, className = '') {
  const line = list.appendChild(element('li', { className }, text));
  if (list.children.length > LIST_LINES) list.firstElementChild.remove();
  list.scrollTop = list.scrollHeight;
  return line;
}

/** Sets the form's controls to what they last were in this tab. */
export function restore(form, controls = form.elements) {
  const kept = new URLSearchParams(sessionStorage.getItem(`demo.${form.id}`) ?? '');
  for (const control of controls) {
    const values = kept.getAll(control.name);
    if (!values.length) continue;
    if (/checkbox|radio/.test(control.type)) control.checked = values.includes(control.value);
    else if (!control.options || [...control.options].some(({ value }) => value === values[0]))
      control.value = values[0];
  }
}

/**
 * Calls `apply` with the form's values, now and after each change. After Back a browser would fill the form in
 * without a word, so it has `autocomplete="off"`, and its values are kept here.
 */
export function keepForm(form, apply) {
  restore(form);
  form.onsubmit = (event) => event.preventDefault();
  form.onchange = () => {
    sessionStorage.setItem(`demo.${form.id}`, new URLSearchParams(new FormData(form)));
    apply(new FormData(form));
  };
  apply(new FormData(form));
}
