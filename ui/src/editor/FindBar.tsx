import {
  closeSearchPanel,
  findNext,
  findPrevious,
  getSearchQuery,
  openSearchPanel,
  replaceAll,
  replaceNext,
  SearchQuery,
  searchPanelOpen,
  setSearchQuery,
} from "@codemirror/search";
import type { EditorState } from "@codemirror/state";
import { type Command, EditorView } from "@codemirror/view";
import { ArrowDown, ArrowUp, CaseSensitive, X } from "lucide-react";
import { type KeyboardEvent, useRef, useSyncExternalStore } from "react";
import { flushSync } from "react-dom";
import { useCommand } from "../commands/store";
import { IconButton } from "../common/IconButton";
import { useIsShown } from "../frame/view";
import { t } from "../text/catalogue";
import type { Buffer } from "./Buffer";

const MOST_COUNTED = 1000;

function matchesOf(query: SearchQuery, state: EditorState) {
  const matches = [];
  const cursor = query.valid ? query.getCursor(state) : [].values();
  for (let match = cursor.next(); !match.done && matches.length <= MOST_COUNTED; match = cursor.next()) {
    matches.push(match.value);
  }
  return matches;
}

function tally(query: SearchQuery, state: EditorState) {
  if (!query.valid) return "";
  const matches = matchesOf(query, state);
  if (matches.length > MOST_COUNTED) return t("editor-many-matches", { count: MOST_COUNTED });
  const { from, to } = state.selection.main;
  const at = matches.findIndex((match) => match.from === from && match.to === to) + 1;
  return at > 0
    ? t("editor-match-of", { at, count: matches.length })
    : t("editor-matches", { count: matches.length });
}

/** Find and replace. CodeMirror holds the query and marks the matches; this is its face. */
export function FindBar({ buffer }: { buffer: Buffer }) {
  const state = useSyncExternalStore(buffer.subscribe, () => buffer.state);
  const field = useRef<HTMLInputElement>(null);
  const run = (command: Command) => buffer.view && command(buffer.view);
  const isShown = useIsShown("scenarios");

  useCommand(
    "findText",
    () => {
      flushSync(() => {
        // Opened afresh, it takes the selected text as the query.
        run(closeSearchPanel);
        run(openSearchPanel);
      });
      field.current?.focus();
      field.current?.select();
    },
    isShown,
  );

  if (!searchPanelOpen(state)) return null;
  const query = getSearchQuery(state);
  const { search, replace, caseSensitive } = query;

  function change(patch: { search?: string; replace?: string; caseSensitive?: boolean }) {
    const next = new SearchQuery({ search, replace, caseSensitive, literal: true, ...patch });
    buffer.dispatch({ effects: setSearchQuery.of(next) });
    if (patch.replace !== undefined) return;
    const matches = matchesOf(next, state);
    const match = matches.find(({ from }) => from >= state.selection.main.from) ?? matches[0];
    if (!match) return;
    buffer.dispatch({
      selection: { anchor: match.from, head: match.to },
      effects: EditorView.scrollIntoView(match.from, { yMargin: 48 }),
    });
  }

  function close() {
    run(closeSearchPanel);
    buffer.focus();
  }

  const onKey = (onEnter: Command) => (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || !["Enter", "F3"].includes(event.key)) return;
    event.preventDefault();
    run(event.shiftKey ? findPrevious : event.key === "Enter" ? onEnter : findNext);
  };

  return (
    <div className="editor-find" role="search" onKeyDown={(event) => event.key === "Escape" && close()}>
      <div className="editor-find-group">
        <input
          ref={field}
          aria-label={t("editor-find")}
          placeholder={t("editor-find")}
          spellCheck={false}
          value={search}
          onChange={(event) => change({ search: event.target.value })}
          onKeyDown={onKey(findNext)}
        />
        <span className="editor-find-tally" role="status">
          {tally(query, state)}
        </span>
        <IconButton
          Icon={CaseSensitive}
          label={t("editor-match-case")}
          aria-pressed={caseSensitive}
          onClick={() => change({ caseSensitive: !caseSensitive })}
        />
        <IconButton Icon={ArrowUp} label={t("editor-previous-match")} onClick={() => run(findPrevious)} />
        <IconButton Icon={ArrowDown} label={t("editor-next-match")} onClick={() => run(findNext)} />
        <IconButton Icon={X} label={t("editor-close-find")} onClick={close} />
      </div>
      {!state.readOnly && (
        <div className="editor-find-group">
          <input
            aria-label={t("editor-replace-with")}
            placeholder={t("editor-replace-with")}
            spellCheck={false}
            value={replace}
            onChange={(event) => change({ replace: event.target.value })}
            onKeyDown={onKey(replaceNext)}
          />
          <button type="button" disabled={!query.valid} onClick={() => run(replaceNext)}>
            {t("editor-replace")}
          </button>
          <button type="button" disabled={!query.valid} onClick={() => run(replaceAll)}>
            {t("editor-replace-all")}
          </button>
        </div>
      )}
    </div>
  );
}
