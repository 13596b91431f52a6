// The one table behind the keys, the palette, the native menus and every hint that names a key.

import type { MenuName } from "../bindings/MenuName";

interface CommandSpec {
  /** Its key in the catalogue. */
  label: string;
  /** `Mod` is Ctrl, or ⌘ on a Mac. */
  keys?: string;
  /** A menu, and the group within it. Group 0 comes before the system's own items. */
  menu?: [MenuName, number];
  /** It acts on the text that has the focus, which may be in a dialog. */
  inDialogs?: true;
}

const TABLE = {
  newScenario: { label: "app-new-scenario", keys: "Mod+N", menu: ["file", 1] },
  newFolder: { label: "app-new-folder", menu: ["file", 1] },
  addFiles: { label: "app-add-files", menu: ["file", 1] },
  newWorkspace: { label: "app-new-workspace", keys: "Mod+Shift+N", menu: ["file", 2] },
  openWorkspace: { label: "app-open-workspace", keys: "Mod+O", menu: ["file", 2] },
  openDemo: { label: "app-open-demo", menu: ["help", 2] },
  save: { label: "app-save", keys: "Mod+S", menu: ["file", 3] },
  saveAll: { label: "app-save-all", keys: "Mod+Shift+S", menu: ["file", 3] },
  exportPdf: { label: "export-command", keys: "Mod+E", menu: ["file", 3] },
  closeTab: { label: "app-close-tab", keys: "Mod+W", menu: ["file", 4] },
  closeWorkspace: { label: "app-close-workspace", menu: ["file", 4] },

  undo: { label: "app-undo", keys: "Mod+Z", menu: ["edit", 0], inDialogs: true },
  redo: { label: "app-redo", keys: "Mod+Shift+Z", menu: ["edit", 0], inDialogs: true },
  findText: { label: "app-find-text", keys: "Mod+F", menu: ["edit", 1] },
  addStep: { label: "app-add-step", keys: "Mod+I", menu: ["edit", 2] },

  palette: { label: "app-palette", keys: "Mod+K", menu: ["view", 1] },
  findFile: { label: "app-find-file", keys: "Mod+P", menu: ["view", 1] },
  showScenarios: { label: "app-show-scenarios", keys: "Mod+1", menu: ["view", 2] },
  showLab: { label: "app-show-lab", keys: "Mod+2", menu: ["view", 2] },
  showRuns: { label: "app-show-runs", keys: "Mod+3", menu: ["view", 2] },
  compareRuns: { label: "compare-command", menu: ["view", 2] },
  nextTab: { label: "app-next-tab", keys: "Mod+PageDown", menu: ["view", 3] },
  previousTab: { label: "app-previous-tab", keys: "Mod+PageUp", menu: ["view", 3] },
  nextPanel: { label: "app-next-panel", keys: "F6", menu: ["view", 3] },
  toggleTree: { label: "app-toggle-tree", keys: "Mod+B", menu: ["view", 4] },
  toggleProblems: { label: "app-toggle-problems", keys: "Mod+J", menu: ["view", 4] },
  toggleRun: { label: "app-toggle-run", keys: "Mod+Shift+B", menu: ["view", 4] },
  resetLayout: { label: "app-reset-layout", menu: ["view", 4] },
  themeSystem: { label: "app-theme-system", menu: ["view", 5] },
  themeLight: { label: "app-theme-light", menu: ["view", 5] },
  themeDark: { label: "app-theme-dark", menu: ["view", 5] },
  languageEnglish: { label: "language-choose-english", menu: ["view", 6] },
  languageSpanish: { label: "language-choose-spanish", menu: ["view", 6] },

  runScenario: { label: "app-run-one", keys: "Mod+Enter", menu: ["run", 1] },
  runToStep: { label: "app-run-to-step", menu: ["run", 1] },
  runFolder: { label: "app-run-folder", menu: ["run", 1] },
  runAll: { label: "app-run-all", keys: "Mod+Shift+Enter", menu: ["run", 1] },
  runFailed: { label: "app-run-failed", menu: ["run", 1] },
  toggleWatch: { label: "app-toggle-watch", menu: ["run", 2] },
  togglePause: { label: "app-toggle-pause", menu: ["run", 2] },
  resumeRun: { label: "app-resume", keys: "F8", menu: ["run", 3] },
  stopRun: { label: "app-stop", keys: "Mod+.", menu: ["run", 3] },
  addConnection: { label: "app-add-connection", menu: ["run", 4] },
  newProfile: { label: "app-new-profile", menu: ["run", 4] },

  showKeys: { label: "app-show-keys", keys: "F1", menu: ["help", 1] },
} satisfies Record<string, CommandSpec>;

export type CommandId = keyof typeof TABLE;

export const COMMANDS: Record<CommandId, CommandSpec> = TABLE;

export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];
