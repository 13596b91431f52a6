// The types of every call, put together from those that Rust generates for each area.

import type { AuthoringReplies } from "../bindings/AuthoringReplies";
import type { AuthoringRequest } from "../bindings/AuthoringRequest";
import type { ClosingReplies } from "../bindings/ClosingReplies";
import type { ClosingRequest } from "../bindings/ClosingRequest";
import type { ComparingReplies } from "../bindings/ComparingReplies";
import type { ComparingRequest } from "../bindings/ComparingRequest";
import type { EditingReplies } from "../bindings/EditingReplies";
import type { EditingRequest } from "../bindings/EditingRequest";
import type { ExportReplies } from "../bindings/ExportReplies";
import type { ExportRequest } from "../bindings/ExportRequest";
import type { FrameReplies } from "../bindings/FrameReplies";
import type { FrameRequest } from "../bindings/FrameRequest";
import type { HistoryReplies } from "../bindings/HistoryReplies";
import type { HistoryRequest } from "../bindings/HistoryRequest";
import type { HostReplies } from "../bindings/HostReplies";
import type { HostRequest } from "../bindings/HostRequest";
import type { LabReplies } from "../bindings/LabReplies";
import type { LabRequest } from "../bindings/LabRequest";
import type { LeftoversReplies } from "../bindings/LeftoversReplies";
import type { LeftoversRequest } from "../bindings/LeftoversRequest";
import type { News } from "../bindings/News";
import type { Problem } from "../bindings/Problem";
import type { RunningReplies } from "../bindings/RunningReplies";
import type { RunningRequest } from "../bindings/RunningRequest";
import type { StartReplies } from "../bindings/StartReplies";
import type { StartRequest } from "../bindings/StartRequest";
import type { TreeReplies } from "../bindings/TreeReplies";
import type { TreeRequest } from "../bindings/TreeRequest";
import type { TrustReplies } from "../bindings/TrustReplies";
import type { TrustRequest } from "../bindings/TrustRequest";
import type { WatchingReplies } from "../bindings/WatchingReplies";
import type { WatchingRequest } from "../bindings/WatchingRequest";

type Request =
  | AuthoringRequest
  | ClosingRequest
  | ComparingRequest
  | EditingRequest
  | ExportRequest
  | FrameRequest
  | HistoryRequest
  | HostRequest
  | LabRequest
  | LeftoversRequest
  | RunningRequest
  | StartRequest
  | TreeRequest
  | TrustRequest
  | WatchingRequest;

export type Replies = AuthoringReplies &
  ClosingReplies &
  ComparingReplies &
  EditingReplies &
  ExportReplies &
  FrameReplies &
  HistoryReplies &
  HostReplies &
  LabReplies &
  LeftoversReplies &
  RunningReplies &
  StartReplies &
  TreeReplies &
  TrustReplies &
  WatchingReplies;

export type CallName = keyof Replies;

export type Arguments<Name extends CallName> = Omit<Extract<Request, { call: Name }>, "call">;

export type Reply<T> = { ok: true; value: T } | { ok: false; problem: Problem };

export interface Envelope {
  page: number;
  workspace: string | null;
  request: { call: CallName };
}

/** How calls and news travel: through Tauri, or over HTTP in browser mode. */
export interface Transport {
  /** Rejects only if the back end cannot be reached. */
  send: (envelope: Envelope) => Promise<Reply<unknown>>;
  /** Settles only once the back end is gone. */
  listen: (hear: (batch: News[]) => void) => Promise<void>;
}
