export type { ContestResult } from './core/contest-result.js';
export type * from './core/engine.js';
export type { RoundRequest } from './core/options.js';
export type { Random } from './core/random.js';
export type { GameEntry } from './core/registry.js';
export type { LoggedAction, Replay } from './core/replay.js';
export type { Round } from './core/round.js';
export type { Task } from './core/task.js';
export type { Expected, Verdict } from './core/verify.js';
export type { MiniGameDefinition, MiniGameInstance, MiniGameOptions } from './plugins/canvas-plugin.js';
export type { PluginError } from './plugins/load-failure.js';
export type { LoadedPlugins, PluginUrls } from './plugins/load.js';
export type { EngineGameDefinition, GameDefinition } from './plugins/register.js';
export type * from './plugins/text/types.js';
export type * from './runtime/controls.js';
export type { DataChange } from './runtime/data-changes.js';
export type {
  ActionDetail,
  EndDetail,
  ErrorDetail,
  GameDetail,
  GameEventMap,
  GameStatus,
  MoveDetail,
  PanelEventMap,
  PauseDetail,
  ScoreDetail,
  StorageDetail,
} from './runtime/events.js';
export type { FinishedRound } from './runtime/finished-rounds.js';
export type * from './runtime/game.js';
export type { Keymap } from './runtime/keyboard.js';
export type { TextKey, Texts, Translate, Translation } from './runtime/language.js';
export type { Lock } from './runtime/locks.js';
export type { PageOptions } from './runtime/page-options.js';
export type { PauseReason } from './runtime/pauses.js';
export type { ScoreRecord, Scores } from './runtime/scores.js';
export type { SoundName } from './runtime/sound.js';
export type { Frame, Painter, Scene, Size, Sparks, Theme, View } from './runtime/view.js';
export type { ExportedData } from './transfer/format.js';
