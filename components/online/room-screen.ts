// The room itself: its invitation, who is there, and the ways to sit, begin and go.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Member } from '../../src/online/protocol.js';
import { CLOSE_ICON, icon } from '../shared/icon.js';
import { button, renderDialog, renderTerms } from './dialog.js';
import { renderQuestion } from './entrance.js';
import type { Friends, Screen } from './friends.js';
import { OWNER_ICON } from './icons.js';
import { renderInvite } from './invite.js';
import type { Visit } from './visit.js';
import { formatPoints, hueOf, initialOf, nameOf } from './wording.js';

type Question = Extract<Screen, { name: 'room' }>['question'];

function stateOf({ isHere, isReady, seat }: Member, { view }: Visit): string {
  if (!isHere) return 'away';
  if (seat === null) return 'watching';
  return view.status === 'playing' ? 'playing' : isReady ? 'ready' : 'notReady';
}

function renderMember(friends: Friends, visit: Visit, member: Member) {
  const { t } = visit.host;
  const { id, isOwner, points, seat } = member;
  const { you, match, status } = visit.view;
  const name = nameOf(t, member);
  const state = stateOf(member, visit);
  const isKept = status === 'playing' && seat !== null && !friends.kind?.mayRemoveInPlay;
  const remove = html`<button
    type="button"
    part="button"
    class="quiet"
    aria-label=${t('room.removeOne', { name })}
    title=${t('room.removeOne', { name })}
    @click=${() => friends.show({ name: 'room', question: { remove: id } })}
  >
    ${icon(CLOSE_ICON)}
  </button>`;
  const crown = html`<span role="img" aria-label=${t('room.owner')} title=${t('room.owner')}>
    ${icon(OWNER_ICON)}
  </span>`;
  return html`<li class=${state}>
    <i aria-hidden="true" .style="--hue:var(--${hueOf(member)})">${initialOf(member)}</i>
    <b>${name}</b>${id === you ? html`<small>${t('room.you')}</small>` : nothing}${isOwner ? crown : nothing}
    ${visit.own?.isOwner && id !== you && !isKept ? remove : nothing}
    <em>${t(`room.state.${state}`)}</em>
    ${match && (seat !== null || points) ? html`<strong title=${t('room.points')}>${formatPoints(t, points)}</strong>` : nothing}
  </li>`;
}

function renderPeople(friends: Friends, visit: Visit, free: number) {
  const { t } = visit.host;
  const { members, status } = visit.view;
  const render = (some: Member[]) =>
    repeat(
      some,
      ({ id }) => id,
      (member) => renderMember(friends, visit, member),
    );
  const vacancy = html`<li class="vacant">
    <i aria-hidden="true"></i>${free > 1 ? t('room.freeSeats', { count: free }) : t('room.freeSeat')}
  </li>`;
  return html`<ul class="people" aria-label=${t('room.people')}>
    ${render(members.filter(({ seat }) => seat !== null))} ${free && status !== 'playing' ? vacancy : nothing}
    ${render(members.filter(({ seat }) => seat === null))}
  </ul>`;
}

function renderButtons({ kind }: Friends, visit: Visit, free: number): unknown[] {
  const { t } = visit.host;
  const { room, own, isSeated } = visit;
  const { status, match, members, fewest } = visit.view;
  if (status === 'playing') return [];
  // To sit down is to agree to the first match, but not to a rematch.
  const willing = members.filter(
    ({ seat, isReady, isOwner }) => seat !== null && (!match || isReady || isOwner),
  );
  const mayStart = own?.isOwner && willing.length >= fewest && !kind?.isReadyOnSitting;
  const readyText = match ? visit.rematchText : t(own?.isReady ? 'room.notReady' : 'room.ready');
  const asksReady = isSeated && (match ? !mayStart : !kind?.isReadyOnSitting && !mayStart);
  return [
    mayStart && button(t('room.start'), () => visit.attempt(room.start()), 'primary'),
    asksReady && button(readyText, () => visit.toggleReady(), own?.isReady ? '' : 'primary'),
    !isSeated && free > 0 && button(t('room.sit'), () => visit.attempt(room.sit()), 'primary'),
  ].filter(Boolean);
}

function renderAsked(friends: Friends, visit: Visit, question: NonNullable<Question>) {
  const back: Screen = { name: 'room' };
  if (question === 'leave') return renderQuestion(friends, 'room.leave', () => friends.leave(), back);
  const remove = () => {
    void visit.attempt(visit.room.remove(question.remove));
    friends.show(back);
  };
  return renderQuestion(
    friends,
    'room.remove',
    remove,
    back,
    nameOf(visit.host.t, visit.member(question.remove)),
  );
}

export function renderRoom(friends: Friends, question: Question): unknown {
  const visit = friends.visit!;
  const { t, title } = visit.host;
  const { view, room, isSeated } = visit;
  if (question) return renderAsked(friends, visit, question);
  const free = view.seats - view.members.filter(({ seat }) => seat !== null).length;
  const isPlaying = view.status === 'playing';
  const leave = () =>
    isPlaying && view.seat !== null ? friends.show({ name: 'room', question: 'leave' }) : friends.leave();
  const buttons = renderButtons(friends, visit, free);
  // While a seat is free the link has the focus, but only one button is the way on.
  const inviteLook = free ? (buttons.length ? 'first' : 'primary') : '';
  return renderDialog(friends, {
    name: 'room',
    heading: free && !view.match ? t('room.inviteTo', { game: title }) : t('room.heading', { game: title }),
    content: html`${renderInvite(visit, inviteLook)}
      <div class="company">${renderTerms(friends, view)}${renderPeople(friends, visit, free)}</div>`,
    buttons: buttons.length > 0 && buttons,
    links: [
      isSeated && !isPlaying ? button(t('room.stand'), () => visit.attempt(room.sit(null))) : nothing,
      button(t('room.stepOut'), () => friends.stepOut()),
      button(t('room.data'), () => friends.show({ name: 'data' })),
      button(t('room.leave'), leave),
    ],
    close: friends.table && (() => friends.show()),
  });
}
