import { html, nothing } from 'lit';
import { explain } from '../../src/core/faults.js';
import { teamParameter as parameter } from '../../src/core/fragment.js';
import { MAX_PERSON_NAME } from '../../src/core/names.js';
import type { Connection } from '../../src/online/connection.js';
import type { Team } from '../../src/online/contest-protocol.js';
import { OnlineError } from '../../src/online/errors.js';
import { COPY_ICON, PEOPLE_ICON } from '../online/icons.js';
import { connectAsNamed, renderNameField } from '../online/name-field.js';
import { isRefusal, playerOf } from '../online/player.js';
import { icon } from '../shared/icon.js';
import { copy } from '../shared/share.js';
import type { BoardHost } from './view.js';

/** Of a page's boards, the first to see an invitation takes it up. */
let taken: string | undefined;

/** A player's private boards, and the screen on which they are made, joined and left. */
export class Teams {
  list: Team[] = [];
  /** The team that the page's address invites to. Only a press joins it. */
  #invited?: Team;
  #leaving?: string;
  #note?: { text: () => string; isProblem?: boolean };
  #isBusy = false;
  readonly #host: BoardHost;
  readonly #showBoard: () => void;

  constructor(host: BoardHost, showBoard: () => void) {
    this.#host = host;
    this.#showBoard = showBoard;
  }

  /** The id of the team whose board is on show. It is remembered, and the same for every game. */
  get chosen(): string | undefined {
    return `${playerOf(this.#host).kept.team ?? ''}` || undefined;
  }

  choose(team: string): void {
    playerOf(this.#host).keep({ team });
    this.#host.requestUpdate();
  }

  async refresh(me: Connection): Promise<void> {
    this.list = await me.contests.teams.list();
    this.#host.requestUpdate();
  }

  /** Returns whether the page's address has an invitation that is now this board's. */
  takeInvitation(): boolean {
    const code = parameter.read(location.hash);
    const isNew = !!code && code !== taken;
    taken = code;
    if (isNew) void this.#ask(async ({ contests }) => (this.#invited = await contests.teams.preview(code)));
    return isNew;
  }

  /** The screen has been left. */
  close(): void {
    if (parameter.read(location.hash))
      history.replaceState(history.state, '', parameter.remove(location.href));
    taken = this.#invited = this.#leaving = this.#note = undefined;
  }

  render(): unknown {
    const { t } = this.#host.language;
    const note = this.#note;
    const create = (me: Connection, typed: string) => me.contests.teams.create(typed);
    const join = (me: Connection, typed: string) => me.contests.teams.join(parameter.read(typed) ?? typed);
    const usual = html`${
        this.list.length
          ? html`<ul>
              ${this.list.map((team) => this.#renderTeam(team))}
            </ul>`
          : html`<p class="about">${t('leaderboard.aboutTeams')}</p>`
      }
      <div class="forms">${this.#renderForm('create', create)}${this.#renderForm('join', join)}</div>`;
    return html`<div part="teams" class="team-list" aria-busy=${this.#isBusy}>
      <p class="note remark ${note?.isProblem ? 'bad' : 'good'}" role="status">${note?.text()}</p>
      ${this.#invited ? this.#renderInvitation(this.#invited) : usual}
    </div>`;
  }

  #renderInvitation({ name, size, invitation }: Team) {
    const { t } = this.#host.language;
    const player = playerOf(this.#host);
    const accept = (event: SubmitEvent & { target: HTMLFormElement }) => {
      event.preventDefault();
      void this.#ask(async (me) => {
        this.choose((await me.contests.teams.join(invitation)).id);
        this.#showBoard();
      }, event.target);
    };
    return html`<form class="empty invitation" @submit=${accept}>
      <span class="icon">${icon(PEOPLE_ICON)}</span>
      <p><b>${t('leaderboard.invited', { name })}</b> ${t('leaderboard.members', { size })}</p>
      ${player.name ? nothing : renderNameField(t, player)}
      <button class="primary" data-first>${t('leaderboard.join')}</button>
    </form>`;
  }

  #renderTeam({ id, name, size, invitation }: Team) {
    const host = this.#host;
    const { t } = host.language;
    const link = parameter.add(location.href, invitation);
    const copyLink = async () => {
      const isCopied = (await copy(host, link)) === 'copied';
      this.#note = { text: () => (isCopied ? host.language.t('leaderboard.copied') : link) };
      host.requestUpdate();
    };
    const isLeaving = this.#leaving === id;
    const leave = () => {
      this.#leaving = id;
      if (!isLeaving) return host.requestUpdate();
      void this.#ask(async (me) => {
        await me.contests.teams.leave(id);
        if (this.chosen === id) this.choose('');
      });
    };
    return html`<li>
      <div>
        <b dir="auto">${name}</b>
        <small>${t('leaderboard.members', { size })} · <code>${invitation}</code></small>
      </div>
      <div class="ways">
        <button @click=${copyLink}>${icon(COPY_ICON)}${t('leaderboard.copy')}</button>
        <button @click=${leave}>${t(isLeaving ? 'leaderboard.reallyLeave' : 'leaderboard.leave')}</button>
      </div>
    </li>`;
  }

  #renderForm(name: 'create' | 'join', send: (me: Connection, typed: string) => Promise<Team>) {
    const { t } = this.#host.language;
    const submit = (event: SubmitEvent & { target: HTMLFormElement }) => {
      const form = event.target;
      event.preventDefault();
      void this.#ask(async (me) => {
        const team = await send(me, `${new FormData(form).get(name)}`);
        form.reset();
        this.choose(team.id);
        this.#note = { text: () => this.#host.language.t(`leaderboard.${name}.done`, { name: team.name }) };
      });
    };
    return html`<form @submit=${submit}>
      <label class="field">
        <span>${t(`leaderboard.${name}.field`)}</span>
        <input
          name=${name}
          required
          dir="auto"
          autocomplete="off"
          maxlength=${name === 'create' ? MAX_PERSON_NAME : nothing}
        />
      </label>
      <button>${t(`leaderboard.${name}`)}</button>
    </form>`;
  }

  /** One request at a time. `form` may hold a name for the player. */
  async #ask(request: (me: Connection) => Promise<unknown>, form?: HTMLFormElement): Promise<void> {
    if (this.#isBusy) return;
    const host = this.#host;
    const [player, hold] = [playerOf(host), new AbortController()];
    [this.#isBusy, this.#note] = [true, undefined];
    host.requestUpdate();
    try {
      const me = await (form ? connectAsNamed(player, form, hold.signal) : player.connect(hold.signal));
      if (!me.isLive) throw new OnlineError('unreachable');
      await request(me);
      await this.refresh(me);
    } catch (problem) {
      const isWrongCode = isRefusal(problem, 'bad-code', 'no-team');
      const text = () =>
        isWrongCode ? host.language.t('leaderboard.noTeam') : explain(problem, host.language.t);
      this.#note = { text, isProblem: true };
    }
    hold.abort();
    [this.#isBusy, this.#leaving] = [false, undefined];
    host.requestUpdate();
  }
}
