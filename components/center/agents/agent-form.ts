import type { Agent, AgentEdit, Sheet, Strategy } from '../../../src/center/agent-types.js';
import {
  DEFAULT_DECIDER,
  SLIDERS,
  type DecisionSource,
  type Sliders,
} from '../../../src/holdem/agents/version.js';

/** What the Laboratory's fields hold. It is flat, so that two edits can be compared field by field. */
export interface AgentForm extends Sliders {
  name: string;
  biography: string;
  portrait: Blob | string | undefined;
  source: DecisionSource;
  decider: string;
}

export type FormField = keyof AgentForm;

const STRATEGY_FIELDS = [...SLIDERS, 'source', 'decider'] as const;
const FIELDS = ['name', 'biography', 'portrait', ...STRATEGY_FIELDS] as const;

export function fromSheet({ name, biography, portrait, strategy }: Sheet): AgentForm {
  const { sliders, source, decider = DEFAULT_DECIDER } = strategy;
  return { name, biography, portrait, source, decider, ...sliders };
}

export function toSheet(form: AgentForm): Sheet {
  const { name, biography, portrait } = form;
  return { name, biography, portrait, strategy: strategyOf(form) };
}

export const formOf = (agent: Agent): AgentForm =>
  fromSheet({ ...agent, strategy: agent.draft ?? agent.versions[agent.versions.length - 1].version });

export function strategyOf(form: AgentForm): Strategy {
  const { source, decider, looseness, aggression, bluffing, betSize, trapping, adaptation } = form;
  const sliders = { looseness, aggression, bluffing, betSize, trapping, adaptation };
  return { source, decider: decider.trim() || DEFAULT_DECIDER, sliders };
}

export const differences = (first: AgentForm, second: AgentForm): FormField[] =>
  FIELDS.filter((field) => first[field] !== second[field]);

/** What to save so that `stored` becomes `form`. A published agent gets a draft only if its play was changed. */
export function editOf(form: AgentForm, stored: AgentForm): AgentEdit {
  return {
    name: form.name,
    biography: form.biography,
    ...(form.portrait !== stored.portrait && { portrait: form.portrait ?? null }),
    ...(STRATEGY_FIELDS.some((field) => form[field] !== stored[field]) && { draft: strategyOf(form) }),
  };
}

/** Two edits of one agent, and the person's choice between them for each field in which they differ. */
export class Conflict {
  readonly theirForm: AgentForm;
  /** The fields in which theirs is to stand: at first, those that only they changed. */
  readonly yielded: Set<FormField>;

  constructor(
    readonly theirs: Agent,
    base: AgentForm,
    mine: AgentForm,
  ) {
    this.theirForm = formOf(theirs);
    this.yielded = new Set(FIELDS.filter((field) => mine[field] === base[field]));
  }

  merge(mine: AgentForm): AgentForm {
    return {
      ...mine,
      ...Object.fromEntries([...this.yielded].map((field) => [field, this.theirForm[field]])),
    };
  }
}
