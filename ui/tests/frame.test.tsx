import { act, render, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { useEffect } from "react";
import { describe, expect, test, vi } from "vitest";
import { commandFor } from "../src/commands/keys";
import { Palette } from "../src/commands/Palette";
import { listenForCommands, useCommand } from "../src/commands/store";
import { COMMAND_IDS, COMMANDS } from "../src/commands/table";
import { Banner } from "../src/frame/Banner";
import { usePreferenceCommands } from "../src/preferences/menu";
import { refreshOverview, useSession } from "../src/session/store";
import { t } from "../src/text/catalogue";
import { fakeBackend, fileEntry, overviewOf } from "./backend";

function Commands({ runAll, enabled = true }: { runAll: () => void; enabled?: boolean }) {
  useEffect(() => listenForCommands(), []);
  useCommand("runAll", runAll, enabled);
  usePreferenceCommands();
  return <Palette />;
}

const RUN_ALL = "{Control>}{Shift>}{Enter}{/Shift}{/Control}";
const PALETTE = "{Control>}k{/Control}";

describe("commands", () => {
  test("each has a label, and no two share their keys", () => {
    const keys = COMMAND_IDS.flatMap((id) => COMMANDS[id].keys ?? []);
    expect(new Set(keys).size).toBe(keys.length);
    expect(COMMAND_IDS.filter((id) => t(COMMANDS[id].label) === COMMANDS[id].label)).toEqual([]);
  });

  test("a key works on any layout, and AltGr typing is left alone", () => {
    const press = (init: KeyboardEventInit) => commandFor(new KeyboardEvent("keydown", init));
    expect(press({ ctrlKey: true, key: "ы", code: "KeyS" })).toBe("save");
    expect(press({ ctrlKey: true, key: "é", code: "Digit2" })).toBe("showLab");
    expect(press({ ctrlKey: true, key: "o", code: "KeyS" })).toBe("openWorkspace");
    expect(press({ ctrlKey: true, altKey: true, key: "@", code: "Digit2" })).toBeUndefined();
  });

  test("keys and native menus run a command, but not behind a dialog or while it is disabled", async () => {
    const runAll = vi.fn();
    const { tell } = await fakeBackend();
    const { rerender } = render(<Commands runAll={runAll} />);
    await userEvent.keyboard(RUN_ALL);
    await tell({ kind: "command", id: "runAll" });
    expect(runAll).toHaveBeenCalledTimes(2);

    await userEvent.keyboard(`{F1}${RUN_ALL}`);
    await tell({ kind: "command", id: "runAll" });
    await userEvent.click(screen.getByRole("button", { name: "Close" }));
    rerender(<Commands runAll={runAll} enabled={false} />);
    await userEvent.keyboard(RUN_ALL);
    expect(runAll).toHaveBeenCalledTimes(2);
  });

  test("the palette offers only what can be done, and a chosen theme is stored", async () => {
    const { made } = await fakeBackend();
    render(<Commands runAll={vi.fn()} enabled={false} />);
    await userEvent.keyboard(PALETTE);
    expect(screen.queryByRole("option", { name: /Run all/ })).toBeNull();
    await userEvent.keyboard("dark{Enter}");
    expect(screen.queryByRole("dialog")).toBeNull();
    expect(document.documentElement.dataset.theme).toBe("dark");
    expect(made("store_preferences").map(({ preferences }) => preferences.theme)).toEqual(["dark"]);
  });
});

describe("the session", () => {
  test("a second tab says that it only shows, and offers to take over", async () => {
    const { made, setState } = await fakeBackend({}, { page: 7, inControl: false });
    render(<Banner />);
    await userEvent.click(screen.getByRole("button", { name: "Take over" }));
    expect(made("take_over")).toMatchObject([{ page: 7 }]);
    await setState({ inControl: true });
    expect(screen.queryByRole("status")).toBeNull();

    act(() => useSession.setState({ connection: "lost" }));
    expect(screen.getByRole("alert").textContent).toContain("idmtest has ended");
  });

  test("the overview is read until it is complete, and again when files change but not reports", async () => {
    let unchecked = 2;
    const { answers, made, tell } = await fakeBackend({
      overview: () => ({ ...overviewOf([]), complete: (unchecked -= 1) < 0 }),
    });
    expect(useSession.getState().overview?.complete).toBe(true);

    const reads = made("overview").length;
    await tell({ kind: "filesChanged", paths: ["reports"] });
    expect(made("overview")).toHaveLength(reads);
    answers.overview = () => overviewOf([fileEntry("scenarios/new.yaml")]);
    await tell({ kind: "filesChanged", paths: ["scenarios/new.yaml"] });
    await waitFor(() => expect(useSession.getState().overview?.files).toHaveLength(1));
  });

  test("a late overview of the last workspace is not shown in the next", async () => {
    const { answers, setState } = await fakeBackend();
    let answerLate: () => void = () => undefined;
    answers.overview = () =>
      new Promise((resolve) => (answerLate = () => resolve(overviewOf([fileEntry("scenarios/old.yaml")]))));
    const reading = refreshOverview();
    answers.overview = () => overviewOf([]);
    const seen: string[] = [];
    const stop = useSession.subscribe(({ overview }) =>
      seen.push(...(overview?.files ?? []).map(({ path }) => path)),
    );
    await setState({ workspace: { name: "next", path: "/tests/next" } });
    answerLate();
    await reading;
    stop();
    expect([seen, useSession.getState().overview?.files]).toEqual([[], []]);
  });
});
