import { cleanup, configure } from "@testing-library/react";
import { afterEach } from "vitest";

afterEach(cleanup);

// Only a failing test waits this long. The default of a second is too short for a loaded machine.
configure({ asyncUtilTimeout: 30_000 });

// jsdom lays nothing out and has no modal dialogs.
Element.prototype.scrollIntoView = () => undefined;
Range.prototype.getClientRects = () => document.body.getClientRects();
Range.prototype.getBoundingClientRect = () => document.body.getBoundingClientRect();
globalThis.ResizeObserver = class {
  observe = () => undefined;
  unobserve = () => undefined;
  disconnect = () => undefined;
};
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};
globalThis.reportError = (error: unknown) => {
  throw error;
};
