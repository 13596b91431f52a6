// A stand-in for the back end, for testing components.

import { act } from "@testing-library/react";
import { connect, setTransport } from "../src/backend/call";
import type { Arguments, CallName, Replies } from "../src/backend/calls";
import type { FileEntry } from "../src/bindings/FileEntry";
import type { Message } from "../src/bindings/Message";
import type { News } from "../src/bindings/News";
import type { Overview } from "../src/bindings/Overview";
import type { Problem } from "../src/bindings/Problem";
import type { State } from "../src/bindings/State";
import { refreshOverview } from "../src/session/store";

/** Thrown by an answer to refuse its call. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(key: string, args: Message["args"] = {}, more: Partial<Problem> = {}) {
    super(key);
    this.problem = { message: { key, args }, help: null, ...more };
  }
}

export type Answers = {
  [Name in CallName]?: (given: Arguments<Name>) => Replies[Name] | Promise<Replies[Name]>;
};

export const fileEntry = (path: string, more: Partial<FileEntry> = {}): FileEntry => ({
  path,
  kind: path.startsWith("scenarios/") ? "scenario" : "settings",
  name: null,
  valid: true,
  firstError: null,
  runsCommands: false,
  tags: [],
  ...more,
});

export const overviewOf = (files: FileEntry[], folders = ["config", "scenarios"]): Overview => ({
  profiles: ["lab"],
  folders,
  files,
  complete: true,
});

let opened = 0;

/** Opens a new workspace, which resets every store. A call with no answer never returns. */
export async function fakeBackend(answers: Answers = {}, start: Partial<State> = {}) {
  const calls: Record<string, unknown>[] = [];
  answers.overview ??= () => overviewOf([]);
  answers.left_open ??= () => ({ tabs: { paths: [], active: null }, drafts: [] });
  answers.remember_tabs ??= () => null;
  let hear: (batch: News[]) => void = () => undefined;
  setTransport({
    async send({ request }) {
      calls.push(request);
      const answer = answers[request.call] as ((given: unknown) => unknown) | undefined;
      if (!answer) return new Promise(() => undefined);
      try {
        return { ok: true, value: await answer(request) };
      } catch (error) {
        if (error instanceof Refusal) return { ok: false, problem: error.problem };
        throw error;
      }
    },
    listen(listener) {
      hear = listener;
      return new Promise(() => undefined);
    },
  });
  void connect();

  let state: State = {
    page: 1,
    workspace: { name: "client", path: `/tests/${(opened += 1)}/client` },
    profile: "lab",
    activity: "idle",
    watching: false,
    inControl: true,
    native: true,
    ...start,
  };
  const tell = (...batch: News[]) =>
    act(async () => {
      hear(batch);
      await Promise.resolve();
    });
  const setState = (change: Partial<State>) =>
    tell({ kind: "state", state: (state = { ...state, ...change }) });
  await setState({});
  await act(refreshOverview);
  /** The arguments of each call with this name so far. */
  const made = <Name extends CallName>(name: Name) =>
    calls.filter(({ call }) => call === name) as unknown as Arguments<Name>[];
  return { answers, made, tell, setState };
}
