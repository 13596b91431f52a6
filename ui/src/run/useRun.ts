import { useReducer } from "react";
import type { Backend, Reply } from "../backend/backend";
import type { Selection } from "../bindings/Selection";
import { NO_RUN, reduce } from "./state";

export function useRun(backend: Backend) {
  const [state, change] = useReducer(reduce, NO_RUN);
  const showProblem = (reply: Reply<null>) => {
    if (!reply.ok) change({ kind: "problem", problem: reply.problem });
  };
  return {
    state,
    start: (profile: string, selection: Selection) => {
      change({ kind: "requested" });
      void backend.run(profile, selection, change).then((reply) => {
        change(
          reply.ok ? { kind: "ended", summary: reply.value } : { kind: "ended", problem: reply.problem },
        );
      });
    },
    stop: () => void backend.stop().then(showProblem),
    openReport: () => void backend.openReport().then(showProblem),
    dismissProblem: () => change({ kind: "problem" }),
    clear: () => change({ kind: "cleared" }),
  };
}
