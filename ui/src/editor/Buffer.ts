import { isolateHistory } from "@codemirror/commands";
import { diff } from "@codemirror/merge";
import {
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  type Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** One tab's text, selection, undo history and scroll position, whether it is on screen or not. */
export class Buffer {
  state: EditorState;
  view: EditorView | undefined;
  private readonly settings = new Compartment();
  private readonly listeners = new Set<() => void>();
  private scroll: StateEffect<unknown> | undefined;
  private wantsFocus = false;

  constructor(text: string, fixed: Extension, settings: Extension) {
    this.state = EditorState.create({ doc: text, extensions: [this.settings.of(settings), fixed] });
  }

  get text() {
    return this.state.doc.toString();
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  dispatch(spec: TransactionSpec) {
    this.apply([this.state.update(spec)]);
  }

  configure(settings: Extension) {
    this.dispatch({ effects: this.settings.reconfigure(settings) });
  }

  /** Changes only what differs, so that the cursor and the scroll position stay, as one step of undo. */
  replace(text: string) {
    const changes = diff(this.text, text, { scanLimit: 500 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    }));
    if (changes.length > 0) this.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  scrollTo(position: number, y: "nearest" | "start") {
    const effect = EditorView.scrollIntoView(position, { y, yMargin: 72 });
    if (this.view) this.dispatch({ effects: effect });
    else this.scroll = effect;
  }

  /** Now, or as soon as the text is on screen. */
  focus() {
    this.view?.focus();
    this.wantsFocus = !this.view;
  }

  /** Shows the text in `parent`, until the returned function is called. */
  mount(parent: HTMLElement) {
    const view = new EditorView({
      parent,
      state: this.state,
      scrollTo: this.scroll,
      dispatchTransactions: (transactions) => this.apply(transactions),
    });
    this.view = view;
    if (this.wantsFocus) this.focus();
    return () => {
      this.scroll = view.scrollSnapshot();
      this.view = undefined;
      view.destroy();
    };
  }

  private apply(transactions: readonly Transaction[]) {
    for (const transaction of transactions) {
      this.state = transaction.state;
      this.scroll = this.scroll?.map(transaction.changes);
    }
    this.view?.update(transactions);
    for (const listener of this.listeners) listener();
  }
}
