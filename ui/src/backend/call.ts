// The page's one way to the back end.

import type { News } from "../bindings/News";
import { toastProblem } from "../common/toasts";
import { verbatim } from "../text/catalogue";
import type { Arguments, CallName, Envelope, Replies, Reply, Transport } from "./calls";

export type { Reply } from "./calls";

type Given<Name extends CallName> = keyof Arguments<Name> extends never ? [] : [Arguments<Name>];
type Listener = (news: News) => void;

let transport: Transport | undefined;
let sender: Omit<Envelope, "request"> = { page: 0, workspace: null };
const listeners = new Set<Listener>();

export function setTransport(chosen: Transport): void {
  transport = chosen;
}

/** Starts hearing news, and settles once the back end is gone. */
export async function connect(): Promise<void> {
  await transport?.listen((batch) => batch.forEach(hear));
}

function hear(news: News) {
  if (news.kind === "state") {
    sender = { page: news.state.page, workspace: news.state.workspace?.path ?? null };
  }
  for (const listener of [...listeners]) {
    try {
      listener(news);
    } catch (error) {
      // One listener's fault must not hide the end of a run from the others.
      reportError(error);
    }
  }
}

/** Gives the function that stops listening. News that came earlier is not repeated. */
export function onNews<Kind extends News["kind"]>(
  kind: Kind,
  listen: (news: Extract<News, { kind: Kind }>) => void,
): () => void {
  const listener: Listener = (news) => {
    if (news.kind === kind) listen(news as Extract<News, { kind: Kind }>);
  };
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Never rejects. */
export async function call<Name extends CallName>(
  name: Name,
  ...given: Given<Name>
): Promise<Reply<Replies[Name]>> {
  try {
    if (!transport) throw new Error("not connected");
    const request = { ...given[0], call: name };
    return (await transport.send({ ...sender, request })) as Reply<Replies[Name]>;
  } catch (error) {
    const message = { key: "app-unreachable", args: { cause: verbatim(String(error)) } };
    return { ok: false, problem: { message, help: null } };
  }
}

/** The reply, or `undefined` once its problem has been shown. */
export async function attempt<Name extends CallName>(
  name: Name,
  ...given: Given<Name>
): Promise<Replies[Name] | undefined> {
  const reply = await call(name, ...given);
  if (reply.ok) return reply.value;
  toastProblem(reply.problem);
  return undefined;
}
