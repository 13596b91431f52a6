import { useCallback, useEffect, useRef, useState } from "react";
import type { Backend, Reply } from "../backend/backend";
import type { Overview } from "../bindings/Overview";
import type { Problem } from "../bindings/Problem";

interface State {
  overview: Overview | null;
  isOpening: boolean;
  problem: Problem | null;
}

export interface Workspace extends State {
  reload: () => void;
  choose: () => void;
  openDemo: (broken: boolean) => void;
  dismissProblem: () => void;
}

type Answer = Reply<Overview | null>;

/** The open workspace, read again whenever the user comes back from their editor. */
export function useWorkspace(backend: Backend): Workspace {
  const [state, setState] = useState<State>({ overview: null, isOpening: true, problem: null });
  // Closing the folder dialog gives the window its focus back, and that reading must not undo the choice.
  const opens = useRef({ underWay: 0, begun: 0 });

  const settle = useCallback((reply: Answer) => {
    setState((old) => ({
      overview: (reply.ok ? reply.value : null) ?? old.overview,
      isOpening: false,
      problem: reply.ok ? old.problem : reply.problem,
    }));
  }, []);

  const reload = useCallback(() => {
    const { underWay, begun } = opens.current;
    if (underWay > 0) return;
    void backend.overview().then((reply) => {
      if (begun === opens.current.begun) settle(reply);
    });
  }, [backend, settle]);

  useEffect(() => {
    reload();
    window.addEventListener("focus", reload);
    return () => window.removeEventListener("focus", reload);
  }, [reload]);

  function open(answer: Promise<Answer>, isOpening: boolean) {
    opens.current.begun += 1;
    opens.current.underWay += 1;
    setState((old) => ({ ...old, isOpening, problem: null }));
    void answer.then((reply) => {
      opens.current.underWay -= 1;
      settle(reply);
    });
  }

  return {
    ...state,
    reload,
    choose: () => open(backend.chooseWorkspace(), false),
    openDemo: (broken) => open(backend.openDemo(broken), true),
    dismissProblem: () => setState((old) => ({ ...old, problem: null })),
  };
}
