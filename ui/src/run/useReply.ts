import { useEffect, useEffectEvent, useState } from "react";
import type { Reply } from "../backend/call";
import { useRuns } from "./store";

/**
 * The reply to `ask`, or `undefined` until it has come. It is asked again when `about` or the stored runs
 * change, and an older reply stays meanwhile only if it is about the same.
 */
export function useReply<T>(
  about: unknown[],
  ask: () => Promise<Reply<T>> | undefined,
): Reply<T> | undefined {
  const subject = JSON.stringify(about);
  const past = useRuns((runs) => runs.past);
  const [answer, setAnswer] = useState<{ subject: string; reply: Reply<T> }>();
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isWanted = true;
    void askNow()?.then((reply) => {
      if (isWanted) setAnswer({ subject, reply });
    });
    return () => void (isWanted = false);
  }, [subject, past]);
  return answer?.subject === subject ? answer.reply : undefined;
}
