import { ChevronDown, X } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef } from "react";
import { IconButton } from "../common/IconButton";
import { ContextMenu, Menu, type MenuItem } from "../common/Menu";
import { distinguishing, nameOf } from "../common/paths";
import { t } from "../text/catalogue";
import { activeTab, type Tab, useEditor } from "./store";
import { activate, closeAndFocus, closeTabs, focusText, openFile } from "./tabs";

export const PANEL_ID = "editor-panel";
export const tabElementId = ({ id }: Pick<Tab, "id">) => `editor-tab-${id}`;

const elementOf = (tab: Pick<Tab, "id"> | undefined) => tab && document.getElementById(tabElementId(tab));

function spokenName({ path, unsaved, disk }: Tab, name = nameOf(path)) {
  if (disk?.state === "missing") return t("editor-tab-deleted", { name });
  return unsaved ? t("editor-tab-unsaved", { name }) : name;
}

function closingItems(tabs: Tab[]): MenuItem[] {
  const saved = tabs.filter((tab) => !tab.unsaved);
  return [
    { label: t("editor-close-saved"), run: () => closeAndFocus(saved), disabled: saved.length === 0 },
    { label: t("editor-close-all"), run: () => closeAndFocus(tabs) },
  ];
}

function TabHead({ tab, tabs, isActive }: { tab: Tab; tabs: Tab[]; isActive: boolean }) {
  const name = nameOf(tab.path);
  const others = tabs.filter((other) => other !== tab);
  const folder = distinguishing(
    tab.path,
    others.map(({ path }) => path),
  );
  const close = () => closeAndFocus([tab]);
  const items: MenuItem[] = [
    { label: t("app-close-tab"), run: close },
    { label: t("editor-close-others"), run: () => closeAndFocus(others), disabled: others.length === 0 },
    ...closingItems(tabs),
  ];
  return (
    <ContextMenu items={items}>
      <div
        className="editor-tab"
        role="presentation"
        data-active={isActive}
        data-unsaved={tab.unsaved}
        data-deleted={tab.disk?.state === "missing"}
        // The middle button would otherwise scroll, or paste into the text on Linux.
        onMouseDown={(event) => event.button === 1 && event.preventDefault()}
        onMouseUp={(event) => event.button === 1 && event.preventDefault()}
        onAuxClick={(event) => event.button === 1 && void close()}
      >
        <div
          role="tab"
          id={tabElementId(tab)}
          aria-label={spokenName(tab, folder ? `${folder}/${name}` : name)}
          aria-selected={isActive}
          aria-controls={isActive ? PANEL_ID : undefined}
          tabIndex={isActive ? 0 : -1}
          title={tab.path}
          onClick={() => void openFile(tab.path)}
        >
          <span className="clipped editor-tab-name">{name}</span>
          {folder && <span className="clipped editor-tab-folder">{folder}</span>}
        </div>
        <IconButton
          Icon={X}
          label={t("editor-close-file", { name })}
          tabIndex={-1}
          onClick={() => void close()}
        />
      </div>
    </ContextMenu>
  );
}

export function TabStrip() {
  const { tabs, activeId } = useEditor();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const showActive = () =>
      elementOf(activeTab())?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
    // It reports once at the start, and then whenever the pane is resized.
    const observer = new ResizeObserver(showActive);
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [activeId, tabs.length]);

  function onKeyDown(event: KeyboardEvent) {
    const at = tabs.findIndex((tab) => elementOf(tab) === event.target);
    if (at < 0) return;
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const to = moves[event.key];
    const next = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (next) {
      activate(next.id);
      elementOf(next)?.focus();
    } else if (event.key === "Delete") {
      void closeTabs(tabs.slice(at, at + 1)).then(() => elementOf(activeTab())?.focus());
    } else if (event.key === "Enter" || event.key === " ") focusText();
    else return;
    event.preventDefault();
  }

  const listed = tabs.map((tab) => ({
    label: spokenName(tab, tab.path),
    checked: tab.id === activeId,
    run: () => openFile(tab.path),
  }));
  return (
    <div className="editor-tabs">
      <div
        ref={list}
        role="tablist"
        aria-label={t("editor-open-files")}
        onKeyDown={onKeyDown}
        onWheel={({ currentTarget, deltaY }) => (currentTarget.scrollLeft += deltaY)}
      >
        {tabs.map((tab) => (
          <TabHead key={tab.id} tab={tab} tabs={tabs} isActive={tab.id === activeId} />
        ))}
      </div>
      <Menu items={[...listed, "separator", ...closingItems(tabs)]} align="end">
        <IconButton Icon={ChevronDown} label={t("editor-all-open-files")} />
      </Menu>
    </div>
  );
}
