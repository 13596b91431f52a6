// A browser never tells a page where a folder is, so browser mode chooses among those the back end lists.

import { ArrowUp, Folder, FolderCheck } from "lucide-react";
import { type KeyboardEvent, useId, useRef, useState } from "react";
import { create } from "zustand";
import { attempt, call } from "../backend/call";
import type { FolderPurpose } from "../bindings/FolderPurpose";
import type { FolderView } from "../bindings/FolderView";
import type { Problem } from "../bindings/Problem";
import { Dialog } from "../common/Dialog";
import { Field } from "../common/Field";
import { IconButton } from "../common/IconButton";
import { useSession } from "../session/store";
import { problemText, t } from "../text/catalogue";

interface Choice {
  purpose: FolderPurpose;
  first: FolderView;
  answer: (path: string | null) => void;
}

const useChoice = create<{ choice?: Choice }>(() => ({}));

/** Nothing, if the user cancels. */
export async function chooseFolder(
  purpose: FolderPurpose,
  from?: string,
): Promise<string | null | undefined> {
  if (useSession.getState().native) return attempt("choose_folder", { purpose });
  const wanted = await call("view_folder", { path: from ?? null });
  const first = wanted.ok ? wanted.value : await attempt("view_folder", { path: "~" });
  if (!first) return undefined;
  const chosen = new Promise<string | null>((answer) =>
    useChoice.setState({ choice: { purpose, first, answer } }),
  );
  return chosen.finally(() => useChoice.setState({ choice: undefined }));
}

export function FolderBrowser() {
  const { choice } = useChoice();
  return choice && <Browser {...choice} />;
}

function Browser({ purpose, first, answer }: Choice) {
  const id = useId();
  const [view, setView] = useState(first);
  const [typed, setTyped] = useState(first.folder.path);
  const [at, setAt] = useState(0);
  const [problem, setProblem] = useState<Problem>();
  const latest = useRef(0);
  const isFit = ({ folder }: FolderView) => purpose === "parent" || folder.isWorkspace;
  const go = async (path: string | null | undefined) => {
    if (!path) return undefined;
    const turn = (latest.current += 1);
    const reply = await call("view_folder", { path });
    if (turn !== latest.current) return undefined;
    setProblem(reply.ok ? undefined : reply.problem);
    if (!reply.ok) return undefined;
    setView(reply.value);
    setTyped(reply.value.folder.path);
    setAt(0);
    return reply.value;
  };
  const submit = async () => {
    const shown = await go(typed);
    if (shown && isFit(shown)) answer(shown.folder.path);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter" || event.key === "ArrowRight") void go(view.inside[at]?.path);
    else if (event.key === "Backspace" || event.key === "ArrowLeft") void go(view.parent);
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = Math.max(0, Math.min(at + (event.key === "ArrowDown" ? 1 : -1), view.inside.length - 1));
      setAt(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else return;
    event.preventDefault();
  };
  return (
    <Dialog
      title={t(purpose === "open" ? "start-choose-workspace" : "start-choose-parent")}
      className="start-browser"
      onSubmit={submit}
      onClose={() => answer(null)}
      footer={
        <>
          {!isFit(view) && <span className="muted spacer">{t("start-open-help")}</span>}
          <button type="button" onClick={() => answer(null)}>
            {t("app-cancel")}
          </button>
          <button type="submit" className="primary" disabled={typed === view.folder.path && !isFit(view)}>
            {t(purpose === "open" ? "start-open" : "start-choose")}
          </button>
        </>
      }
    >
      <Field label={t("start-folder-path")} error={problem && problemText(problem)}>
        {(control) => (
          <div className="start-path">
            <input
              {...control}
              value={typed}
              spellCheck={false}
              onChange={({ target }) => setTyped(target.value)}
            />
            <IconButton
              Icon={ArrowUp}
              label={t("start-folder-up")}
              disabled={view.parent === null}
              onClick={() => void go(view.parent)}
            />
          </div>
        )}
      </Field>
      <div className="start-folders">
        <ul
          role="listbox"
          tabIndex={0}
          aria-label={t("start-folders")}
          aria-activedescendant={view.inside[at] && `${id}-${at}`}
          onKeyDown={onKeyDown}
        >
          {view.inside.map(({ name, path, isWorkspace }, index) => (
            <li
              key={path}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === at}
              // The second click of a double one would land in the folder that the first has just opened.
              onClick={({ detail }) => detail < 2 && void go(path)}
            >
              {isWorkspace ? <FolderCheck aria-hidden /> : <Folder aria-hidden />}
              <span className="clipped spacer">{name}</span>{" "}
              {isWorkspace && <span className="muted">{t("start-is-workspace")}</span>}
            </li>
          ))}
        </ul>
        {view.inside.length === 0 && <p className="muted">{t("start-no-folders")}</p>}
        {view.leftOut > 0 && <p className="muted">{t("start-folders-left-out", { count: view.leftOut })}</p>}
      </div>
    </Dialog>
  );
}
