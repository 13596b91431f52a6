import { create } from "zustand";
import type { Problem } from "../bindings/Problem";
import { problemText } from "../text/catalogue";
import type { Tone } from "./Notice";

const SHOWN_MILLIS = 4000;
const MOST = 4;

export const useToasts = create<{ toasts: { text: string; tone: Tone }[] }>(() => ({ toasts: [] }));

export function dismissToast(text: string): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.text !== text) }));
}

/** A problem or a warning stays until it is dismissed. */
export function toast(text: string, tone: Tone = "success"): void {
  dismissToast(text);
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts, { text, tone }].slice(-MOST) }));
  if (tone === "success" || tone === "info") setTimeout(() => dismissToast(text), SHOWN_MILLIS);
}

export const toastProblem = (problem: Problem): void => toast(problemText(problem), "problem");
