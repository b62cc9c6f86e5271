import { html, nothing } from 'lit';
import type { Agent, ResolvedVersion } from '../../../src/center/agent-types.js';
import type { Arena, ArenaReport, ReportSummary } from '../../../src/center/arena-types.js';
import { CenterError } from '../../../src/center/errors.js';
import { MAX_ENTRANTS, MIN_ENTRANTS } from '../../../src/center/limits.js';
import { reportCsv } from '../../../src/center/report.js';
import { formatList } from '../../../src/runtime/formats.js';
import { download } from '../../shared/download.js';
import { AgentPicker } from '../agent-picker.js';
import { playable } from '../agent-words.js';
import {
  button,
  choice,
  Confirmation,
  field,
  heading,
  pageHead,
  Pager,
  submit,
  submitButton,
  type FieldEvent,
} from '../controls.js';
import type { Query } from '../query.js';
import type { Screen, Shell } from '../shell.js';
import { entrantNames, renderReport } from './report-view.js';
import { Run, type Watcher } from './run.js';

const HAND_COUNTS = [1000, 10_000, 100_000, 1_000_000];
const LIMITS = { min: MIN_ENTRANTS, max: MAX_ENTRANTS };

type Queries = { agents: Query<Agent>; reports: Query<ReportSummary> };

/** The Arena's form and history, or one report. A run goes on while other screens show. */
export class ArenaScreen implements Screen, Watcher {
  readonly #shell: Shell;
  readonly #arena: Arena;
  readonly #queries: Queries;
  readonly #picker: AgentPicker;
  readonly #pager: Pager;
  readonly #confirmation: Confirmation;
  /** Undefined until the person has changed the choice. */
  #chosen?: string[];
  #seeds = '1, 2, 3';
  #hands = 10_000;
  #report?: ArenaReport;

  constructor(shell: Shell, arena: Arena, queries: Queries) {
    this.#shell = shell;
    this.#arena = arena;
    this.#queries = queries;
    this.#picker = new AgentPicker(shell);
    this.#pager = new Pager(shell);
    this.#confirmation = new Confirmation(shell);
    const request = this.#run?.request;
    if (!request) return;
    this.#chosen = [...request.versionIds];
    this.#seeds = `${request.seeds}`;
    this.#hands = request.hands;
  }

  get #run(): Run | undefined {
    return Run.on(this.#arena);
  }

  get isRunning(): boolean {
    return !!this.#run;
  }

  get back(): (() => void) | undefined {
    return this.#report && (() => (this.#report = undefined));
  }

  follow(): void {
    const { element, isSeen } = this.#shell;
    if (element.isConnected) this.#run?.watch(this, isSeen);
    else this.#run?.unwatch(this);
  }

  cancel(): void {
    this.#run?.cancel();
  }

  progressed(): void {
    this.#shell.update();
  }

  ended(report?: ArenaReport, error?: unknown): void {
    const shell = this.#shell;
    this.#report = report;
    if (error) shell.notify(shell.words.explain(error), 'refused');
    else if (!report) shell.notify(shell.words.t('cancelled'));
    shell.update();
  }

  leave(): void {
    this.#confirmation.cancel();
    this.#pager.reset();
  }

  render(): unknown {
    const { t } = this.#shell.words;
    if (this.#report) return this.#renderReport(this.#report);
    const agents = this.#queries.agents.items;
    const reports = this.#queries.reports.items;
    return html`<div class="page">
      ${pageHead(t('arena.title'), t('arena.about'))} ${agents && this.#renderForm(playable(agents))}
      ${agents && reports?.length ? this.#renderHistory(reports) : nothing}
    </div>`;
  }

  #renderHistory(reports: ReportSummary[]) {
    return html`<h3>${this.#shell.words.t('history')}</h3>
      ${this.#pager.render(reports, (report) => this.#renderEntry(report), 'card rows')}`;
  }

  #renderForm(agents: Agent[]) {
    const shell = this.#shell;
    const { t, whole } = shell.words;
    const versions = agents.flatMap((agent) =>
      agent.versions.map((published) => ({ agent, published })).reverse(),
    );
    const ids = versions.map(({ published }) => published.id);
    const chosen = this.#chosen?.filter((id) => ids.includes(id)) ?? ids.slice(0, MIN_ENTRANTS);
    const isChosen = ({ published }: ResolvedVersion) => chosen.includes(published.id);
    const toggle = ({ published: { id } }: ResolvedVersion) => {
      if (chosen.includes(id)) this.#chosen = chosen.filter((other) => other !== id);
      else if (chosen.length < MAX_ENTRANTS) this.#chosen = [...chosen, id];
      else shell.notify(shell.words.explain(new CenterError('entrants', LIMITS)), 'refused');
    };
    const typeSeeds = ({ target }: FieldEvent) => (this.#seeds = target.value);
    return html`<form
      class="card stack entrants"
      @submit=${submit(shell, 'runArena', () => this.#start(chosen))}
    >
      <h3>
        ${t('chooseEntrants')}<small class="muted"
          >${t('chosenCount', { count: chosen.length, ...LIMITS })}</small
        >
      </h3>
      ${this.#picker.render(versions, isChosen, toggle)}
      <div class="row run">
        ${field(t('seedsLabel'), html`<input autocomplete="off" spellcheck="false" .value=${this.#seeds} @input=${typeSeeds} />`)}
        ${choice(
          t('hands'),
          HAND_COUNTS.map((count) => [count, whole(count)] as const),
          this.#hands,
          (count) => (this.#hands = count),
        )}
        <span
          >${this.#run ? button(shell, 'cancel', () => this.cancel()) : submitButton(shell, 'runArena')}</span
        >
      </div>
      ${this.#renderProgress()}
    </form>`;
  }

  #renderProgress() {
    if (!this.#run) return nothing;
    const { t } = this.#shell.words;
    const { played, hands } = this.#run;
    return html`<label class="field">
      <span>${t('progress', { played, count: hands })}</span>
      <progress max=${hands} value=${played}></progress>
    </label>`;
  }

  #renderEntry({ id, entrants, hands, seeds, createdAt }: ReportSummary) {
    const shell = this.#shell;
    const { t, moment } = shell.words;
    const title = formatList(t, entrantNames(entrants, t));
    const open = async () => (this.#report = await this.#arena.get(id));
    return html`<div class="entry">
      <span class="lines">
        <b>${title}</b>
        <small>${t('reportFacts', { count: hands, seeds })} · ${moment(createdAt)}</small>
      </span>
      <button aria-label="${t('viewReport')}: ${title}" @click=${() => shell.attempt('viewReport', open)}>
        ${t('viewReport')}
      </button>
      ${this.#confirmation.render('deleteReport', () => this.#arena.delete(id), { subject: id })}
    </div>`;
  }

  #renderReport(report: ArenaReport) {
    const shell = this.#shell;
    const { t, moment } = shell.words;
    const exportCsv = () => download(`arena-${report.id}.csv`, reportCsv(report), 'text/csv');
    return html`<div class="page report">
      <div class="head">
        <div>
          ${button(shell, 'backTo.arena', () => (this.#report = undefined), { classes: 'plain back', icon: 'back' })}
          ${heading(t('report'))}
          <p class="muted">
            ${t('reportFacts', { count: report.hands, seeds: report.seeds })} · ${moment(report.createdAt)}
          </p>
        </div>
        ${button(shell, 'exportCsv', exportCsv, { icon: 'download' })}
      </div>
      ${renderReport(report, shell.words)}
    </div>`;
  }

  #start(versionIds: string[]): void {
    // Enter in a field submits the form even while its button says Cancel.
    if (this.#run) return;
    new Run(this.#arena, { versionIds, seeds: this.#seeds, hands: this.#hands }).watch(this, true);
  }
}
