import { Bug } from "lucide-react";
import { Component, type ReactNode } from "react";
import { t } from "../text/catalogue";
import { EmptyPane } from "./EmptyPane";

/** Keeps a pane that fails to draw from taking the Stop button and the unsaved text with it. */
export class Boundary extends Component<{ children: ReactNode }, { cause?: string }> {
  state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { cause: String(error) };
  }

  render() {
    if (this.state.cause === undefined) return this.props.children;
    return (
      <EmptyPane Icon={Bug} title={t("app-pane-failed")} hint={this.state.cause}>
        <button type="button" onClick={() => this.setState({ cause: undefined })}>
          {t("app-try-again")}
        </button>
      </EmptyPane>
    );
  }
}
