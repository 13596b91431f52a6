// Questions that code can await. `<Questions/>` shows them, one at a time.

import { type ReactNode, useState } from "react";
import { create } from "zustand";
import type { Problem } from "../bindings/Problem";
import { problemText, t } from "../text/catalogue";
import { Dialog } from "./Dialog";
import { Field } from "./Field";
import { FormDialog } from "./FormDialog";
import { Prose } from "./Prose";

interface Question<Id extends string> {
  title: string;
  body: ReactNode;
  wide?: boolean;
  /** In order, after Cancel. The primary one has the focus; without one, Cancel has it. */
  choices: { id: Id; label: string; look?: "primary" | "danger" }[];
}

interface TextQuestion {
  title: string;
  label: string;
  /** It starts selected, up to its extension. */
  value?: string;
  help?: string;
  confirm: string;
  /** Does the work. A problem is shown under the field, and the dialog stays. */
  submit: (text: string) => Promise<Problem | undefined>;
}

const useQueue = create<{ queue: ReactNode[] }>(() => ({ queue: [] }));
let asked = 0;

function enqueue<T>(show: (key: number, answer: (value: T) => void) => ReactNode): Promise<T> {
  return new Promise((resolve) => {
    const shown = show((asked += 1), (value) => {
      useQueue.setState(({ queue }) => ({ queue: queue.filter((other) => other !== shown) }));
      resolve(value);
    });
    useQueue.setState(({ queue }) => ({ queue: [...queue, shown] }));
  });
}

export const Questions = () => useQueue(({ queue }) => queue[0]);

/** The id of the choice, or `undefined` if the user cancels. */
export function ask<Id extends string>({
  title,
  body,
  wide = false,
  choices,
}: Question<Id>): Promise<Id | undefined> {
  const hasPrimary = choices.some(({ look }) => look === "primary");
  return enqueue((key, answer) => (
    <Dialog
      key={key}
      title={title}
      wide={wide}
      onClose={() => answer(undefined)}
      footer={
        <>
          <button
            type="button"
            data-autofocus={hasPrimary ? undefined : ""}
            onClick={() => answer(undefined)}
          >
            {t(choices.length > 0 ? "app-cancel" : "app-close")}
          </button>
          {choices.map(({ id, label, look }) => (
            <button key={id} type="button" className={look} onClick={() => answer(id)}>
              {label}
            </button>
          ))}
        </>
      }
    >
      {typeof body === "string" ? (
        <p>
          <Prose>{body}</Prose>
        </p>
      ) : (
        body
      )}
    </Dialog>
  ));
}

/** The text that `submit` accepted, or `undefined` if the user cancels. */
export function askText(question: TextQuestion): Promise<string | undefined> {
  return enqueue((key, answer) => <TextDialog key={key} {...question} answer={answer} />);
}

function TextDialog(props: TextQuestion & { answer: (text: string | undefined) => void }) {
  const { title, label, value = "", help, confirm, submit, answer } = props;
  const [text, setText] = useState(value);
  const [problem, setProblem] = useState<Problem>();
  const onSubmit = async () => {
    const refusal = await submit(text.trim());
    setProblem(refusal);
    if (!refusal) answer(text.trim());
  };
  return (
    <FormDialog
      title={title}
      onSubmit={onSubmit}
      onClose={() => answer(undefined)}
      confirm={confirm}
      isComplete={text.trim() !== ""}
    >
      <Field label={label} help={help} error={problem && problemText(problem)}>
        {(control) => (
          <input
            {...control}
            value={text}
            spellCheck={false}
            onChange={(event) => {
              setText(event.target.value);
              setProblem(undefined);
            }}
            onFocus={(event) => event.target.setSelectionRange(0, text.replace(/\.\w+$/, "").length)}
          />
        )}
      </Field>
    </FormDialog>
  );
}
