// The screens on the way into a room, and the one for the player's own name and data.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { RoomCard } from '../../src/online/protocol.js';
import { renderGroup } from '../game/choices.js';
import { button, renderDialog, renderNote, renderTerms } from './dialog.js';
import type { Friends, Screen } from './friends.js';
import { wordFor } from './kind.js';
import { renderNameField } from './name-field.js';
import { describeCompany, describeStatus, isOwnTurn, nameOf, renderCodeField } from './wording.js';

function renderChoice(friends: Friends, name: string, values: readonly string[]) {
  const word = (value?: string) => wordFor(friends.kind!, friends.host.t, name, value);
  const choose = (value: string) => friends.choose(name, value);
  return html`<div class="field">
    <span aria-hidden="true">${word()}</span>
    ${renderGroup(friends.host, name, values, friends.choices[name], choose, word)}
  </div>`;
}

function renderOwnRooms(friends: Friends) {
  const { t } = friends.host;
  const renderOne = (card: RoomCard) =>
    button(
      html`<span>${describeCompany(t, card)}</span>
        <small class=${isOwnTurn(card) ? 'turn' : ''}>${describeStatus(t, card)}</small>`,
      () => friends.comeBack(card.id),
      'own-room',
    );
  if (!friends.ownRooms.length) return nothing;
  return html`<div class="field"><span>${t('room.yours')}</span>${friends.ownRooms.map(renderOne)}</div>`;
}

function renderSetUp(friends: Friends) {
  const { host, player } = friends;
  const { t } = host;
  const choices = Object.entries(friends.offered).filter(([, values]) => values.length > 1);
  return renderDialog(friends, {
    name: 'set-up',
    heading: t('room.play'),
    content: [
      renderNameField(t, player),
      // A mode adds and removes groups, and a radio button that is renamed into another group unchecks that one's.
      repeat(
        choices,
        ([name]) => name,
        ([name, values]) => renderChoice(friends, name, values),
      ),
      renderNote(friends, friends.choices),
      renderOwnRooms(friends),
    ],
    buttons: button(t('room.create'), undefined, 'primary'),
    links: [
      button(t('room.haveCode'), () => friends.show({ name: 'code' })),
      player.name ? button(t('room.data'), () => friends.show({ name: 'data' })) : nothing,
    ],
    close: () => friends.dismiss(),
    submit: (form) => friends.create(form),
  });
}

function renderInvitation(friends: Friends, card: RoomCard) {
  const { t, title } = friends.host;
  const { members, seats, status } = card;
  const seated = members.filter(({ seat }) => seat !== null);
  const hasSeat = status !== 'playing' && seated.length < seats;
  const owner = members.find(({ isOwner }) => isOwner);
  const names = seated.map((member) => nameOf(t, member));
  const company = hasSeat ? seated.length > 1 && 'room.seated' : 'room.noSeat';
  const watch = html`<button part="button" name="watch">${t('room.justWatch')}</button>`;
  return renderDialog(friends, {
    name: 'invitation',
    heading: t(hasSeat ? 'room.invites' : 'room.invitesToWatch', { name: nameOf(t, owner), game: title }),
    content: [
      renderTerms(friends, card),
      company ? html`<p class="aside">${t(company, { names })}</p>` : nothing,
      renderNameField(t, friends.player),
    ],
    buttons: button(t(hasSeat ? 'room.join' : 'room.watch'), undefined, 'primary'),
    links: hasSeat && watch,
    close: () => friends.dismiss(),
    submit: (form, by) => friends.join(form, card, !hasSeat || !!by?.matches('[name=watch]')),
  });
}

function renderData(friends: Friends) {
  const { host, player, visit } = friends;
  const { t } = host;
  return renderDialog(friends, {
    name: 'data',
    heading: t('room.data'),
    content: [renderNameField(t, player), html`<p class="aside">${t('room.data.kept')}</p>`],
    buttons: player.mayRename && button(t('room.rename'), undefined, 'primary'),
    links: button(t('room.delete'), () => friends.show({ name: 'delete' })),
    close: () => friends.show({ name: visit ? 'room' : 'set-up' }),
    submit: (form) => friends.rename(form),
  });
}

/** Before something that cannot be undone. The way back has the focus. */
export function renderQuestion(friends: Friends, key: string, proceed: () => void, back: Screen, name = '') {
  const { t } = friends.host;
  const close = () => friends.show(back);
  return renderDialog(friends, {
    name: 'question',
    heading: t(`${key}.question`, { name }),
    content: html`<p>${t(`${key}.means`, { name })}</p>`,
    buttons: [button(t(key), proceed, 'danger'), button(t('room.cancel'), close, 'first')],
    close,
  });
}

export function renderEntrance(friends: Friends, screen: Screen): unknown {
  const { t } = friends.host;
  const { name } = screen;
  const close = () => friends.dismiss();
  switch (name) {
    case 'set-up':
      return renderSetUp(friends);
    case 'invitation':
      return renderInvitation(friends, screen.card);
    case 'data':
      return renderData(friends);
    case 'delete':
      return renderQuestion(friends, 'room.delete', () => friends.deleteData(), { name: 'data' });
    case 'code':
      return renderDialog(friends, {
        name,
        heading: t('room.haveCode'),
        content: renderCodeField(t),
        buttons: button(t('room.find'), undefined, 'primary'),
        close: () => friends.show({ name: 'set-up' }),
        submit: (form) => friends.followCode(`${new FormData(form).get('code')}`),
      });
    case 'connecting': {
      const content = html`<p class="patience"><i class="spinner"></i>${t('room.connecting')}</p>`;
      return renderDialog(friends, { name, heading: t('room.play'), content, close });
    }
    default:
      return renderDialog(friends, {
        name,
        heading: t('room.play'),
        content: name === 'deleted' ? html`<p role="status">${t('room.deleted')}</p>` : nothing,
        buttons: button(t('room.ok'), close, 'primary'),
        close,
      });
  }
}
