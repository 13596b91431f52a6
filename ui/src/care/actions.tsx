// The questions that come before writing to a protected lab, and before cleaning up after an earlier run.

import { attempt } from "../backend/call";
import type { ScenarioWrites } from "../bindings/ScenarioWrites";
import { ask } from "../common/ask";
import { Prose } from "../common/Prose";
import { toast } from "../common/toasts";
import { useSession } from "../session/store";
import { say, sentence, t } from "../text/catalogue";
import { readCare, useCare } from "./store";
import { WriteList } from "./WriteList";

const profileName = () => useSession.getState().profile ?? "";

export async function agreesToWrites(groups: ScenarioWrites[]): Promise<boolean> {
  const answer = await ask({
    title: t("protection-title", { profile: profileName() }),
    body: <WriteList groups={groups} />,
    wide: true,
    choices: [{ id: "run", label: t("protection-agree"), look: "danger" }],
  });
  return answer !== undefined;
}

async function clean(runs: string[]) {
  useCare.setState({ isCleaning: true });
  const cleaning = await attempt("clean_leftovers", { runs });
  await readCare();
  useCare.setState({ isCleaning: false });
  if (!cleaning) return;
  if (cleaning.isDone && cleaning.problems.length === 0) {
    toast(t("journal-all-done"), "success");
    return;
  }
  const body = cleaning.problems.map((problem, at) => (
    <p key={at}>
      <Prose>{say(problem)}</Prose>
    </p>
  ));
  await ask({
    title: t("leftovers-unfinished"),
    body: <div className="care-writes">{body}</div>,
    choices: [],
  });
}

async function forget(runs: string[]) {
  const answer = await ask({
    title: t("leftovers-forget-title"),
    body: sentence(t("leftovers-forget-help")),
    choices: [{ id: "forget", label: t("leftovers-forget"), look: "danger" }],
  });
  if (answer) await attempt("forget_leftovers", { runs });
  await readCare();
}

export async function reviewLeftovers(): Promise<void> {
  await readCare();
  const [{ leftovers }, profile] = [useCare.getState(), profileName()];
  if (leftovers.length === 0) return;
  const answer = await ask({
    title: t("leftovers-title", { profile }),
    body: <WriteList groups={leftovers} />,
    wide: true,
    choices: [
      { id: "forget", label: t("leftovers-forget") },
      { id: "clean", label: t("leftovers-clean"), look: "primary" },
    ],
  });
  const runs = leftovers.map(({ run }) => run);
  if (answer && profile === profileName()) await (answer === "clean" ? clean : forget)(runs);
}
