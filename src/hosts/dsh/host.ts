// What the plugin uses of DSH 0.1.0-rc.8, whose own types come only with the whole host.
import type React from 'react';

type Dispose = () => void;

export interface Session {
  id: string;
  running: boolean;
  /** The turn stands still for an approval, a review or an answer. */
  pendingInteraction?: string;
  origin?: 'subagent';
}

export interface SessionList {
  getSnapshot(): { byId: Record<string, Session>; current?: string };
  subscribe(changed: () => void): Dispose;
}

interface SlotEntry {
  name: string;
  id?: string;
  /** In a slot for one, the lowest is shown. DSH's own entries have 0. */
  priority?: number;
  /** Gives the component a `t` for these texts, and renders it again when the language changes. */
  locale?: string;
}

export interface Context {
  effect(begin: () => Dispose): void;
  slots: {
    /** Calls `fill` whenever the slot comes to exist. */
    inject(name: string, fill: () => Dispose): Dispose;
    register<Props>(entry: SlotEntry, component: React.FunctionComponent<Props>): Dispose;
  };
  sessions: { list: SessionList; open(id: string): void };
  locale: {
    register(namespace: string, texts: Record<'en' | 'zh', Record<string, string>>): Dispose;
    bind(namespace: string): (key: string) => string;
  };
}

export interface ModuleLoader {
  load(plugin: {
    id: string;
    factory(require: (name: 'react') => typeof React): { inject: string[]; apply(ctx: Context): void };
  }): void;
}
