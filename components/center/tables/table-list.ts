import { html, nothing } from 'lit';
import type { Tables, TableSummary } from '../../../src/center/table-types.js';
import {
  button,
  Confirmation,
  field,
  fileButton,
  pageHead,
  Pager,
  submit,
  submitButton,
  type FieldEvent,
} from '../controls.js';
import type { Query } from '../query.js';
import type { Screen, Shell } from '../shell.js';
import { renderTableRow } from './table-row.js';

type Keeper = Pick<Tables, 'delete' | 'join'>;

const MAX_NAMED_HANDS = 8;

/** Shows a person's file, and says which of its hands were passed over. */
async function openReplay(shell: Shell, file: File): Promise<void> {
  const { readRecording } = await import('../../../src/center/recording.js');
  const recording = await readRecording(file);
  await shell.showRecording(recording);
  const { passedOver = [] } = recording;
  if (!passedOver.length) return;
  const { t } = shell.words;
  const named = passedOver.slice(0, MAX_NAMED_HANDS).map((hand) => t('passedOver.hand', { ...hand }));
  const hands = named.join(' · ') + (passedOver.length > named.length ? ' …' : '');
  const total = recording.hands + passedOver.length;
  shell.notify(t('passedOver', { count: passedOver.length, total, hands }));
}

/** My Tables: those that the person owns or has joined. */
export class TableList implements Screen {
  readonly #shell: Shell;
  readonly #keeper: Keeper;
  readonly #tables: Query<TableSummary>;
  readonly #pager: Pager;
  readonly #confirmation: Confirmation;
  /** A match in progress is closed from its room, but one that will not open must still be removable. */
  readonly #unopened = new Set<string>();
  #invitation = '';

  constructor(shell: Shell, keeper: Keeper, tables: Query<TableSummary>) {
    this.#shell = shell;
    this.#keeper = keeper;
    this.#tables = tables;
    this.#pager = new Pager(shell);
    this.#confirmation = new Confirmation(shell);
  }

  leave(): void {
    this.#confirmation.cancel();
    this.#pager.reset();
  }

  render(): unknown {
    const shell = this.#shell;
    const { t } = shell.words;
    return html`<div class="page">
      ${pageHead(
        t('tab.tables'),
        t('tables.about'),
        fileButton(shell, 'openReplay', '.json,.phh,.phhs,.toml,.txt', (file) => openReplay(shell, file)),
      )}
      ${this.#renderJoin()} ${this.#renderList()} ${shell.friendRooms?.renderList()}
    </div>`;
  }

  #renderList() {
    const shell = this.#shell;
    const tables = this.#tables.items;
    if (!tables || (!tables.length && shell.friendRooms?.hasRooms)) return nothing;
    if (!tables.length) {
      return html`<div class="card empty">
        <p class="prose">${shell.words.t('noTables')}</p>
        ${button(shell, 'setUpTable', () => shell.showTab('lobby'), { classes: 'primary' })}
      </div>`;
    }
    return this.#pager.render(tables, (table) => this.#renderTable(table), 'card rows');
  }

  #renderTable(table: TableSummary) {
    const { id, status } = table;
    const open = () =>
      this.#shell.showRoom(table).catch((error) => {
        this.#unopened.add(id);
        throw error;
      });
    const removal =
      status === 'finished' || this.#unopened.has(id)
        ? this.#confirmation.render('deleteTable', () => this.#keeper.delete(id), { subject: id })
        : nothing;
    return renderTableRow(this.#shell, table, removal, open);
  }

  #renderJoin() {
    const shell = this.#shell;
    const keeper = this.#keeper;
    if (!keeper.join) return nothing;
    const join = async () => {
      await shell.showRoom(await keeper.join!(this.#invitation.trim()));
      this.#invitation = '';
    };
    const type = ({ target }: FieldEvent) => (this.#invitation = target.value);
    return html`<form class="card row join" @submit=${submit(shell, 'join', join)}>
      ${field(shell.words.t('invitation'), html`<input required autocomplete="off" .value=${this.#invitation} @input=${type} />`)}
      ${submitButton(shell, 'join')}
    </form>`;
  }
}
