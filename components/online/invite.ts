// The three forms of an invitation: link, code and QR code.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import { windowOf } from '../../src/runtime/dom.js';
import { SHARE_ICON } from '../game/end-notes.js';
import { icon } from '../shared/icon.js';
import { copy, share, type Shared } from '../shared/share.js';
import { button } from './dialog.js';
import { COPY_ICON } from './icons.js';
import { linkTo } from './invitations.js';
import type { Visit } from './visit.js';

/** A longer link would make squares too small for a camera. */
const LONGEST_QR_LINK = 400;

const NOTES: Partial<Record<Shared, string>> = { copied: 'room.copied', refused: 'room.notCopied' };

/** Dark on light in every theme, which is what cameras look for. */
function renderQrCode(link: string, label: string) {
  if (link.length > LONGEST_QR_LINK) return nothing;
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${squares.join('')} />
  </svg>`;
}

/** `look` is that of the button that copies the link. */
export function renderInvite(visit: Visit, look: string): unknown {
  const { t, element, title } = visit.host;
  const { invitation } = visit.view;
  const link = linkTo(element, invitation);
  const tell = (how: Shared) => {
    const note = NOTES[how];
    if (note) visit.tell((t) => t(note));
  };
  const send = () => share(element, `${t('room.message', { game: title })}\n${link}`).then(tell);
  const select = ({ target }: { target: HTMLInputElement }) => target.select();
  return html`<div class="invite">
    ${guard([link, t], () => renderQrCode(link, t('room.qr')))}
    <p class="field code"><span>${t('room.code')}</span><b>${invitation}</b></p>
    <input readonly aria-label=${t('room.link')} .value=${link} @focus=${select} />
    <div class="row">
      ${button([icon(COPY_ICON), t('room.copy')], () => copy(element, link).then(tell), look)}
      ${'share' in windowOf(element).navigator ? button([icon(SHARE_ICON), t('room.share')], send) : nothing}
    </div>
  </div>`;
}
