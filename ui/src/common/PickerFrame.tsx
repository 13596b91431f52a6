import { Search } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { t } from "../text/catalogue";
import { Modal } from "./Modal";

interface Props {
  title: string;
  placeholder: string;
  className: string;
  /** The id of the list in `children`, whose options have the ids `listId-0` and so on. */
  listId: string;
  query: string;
  count: number;
  chosen: number;
  onQuery: (query: string) => void;
  onChoose: (at: number) => void;
  onEnter: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A search box whose arrow keys and Enter work the list below it. */
export function PickerFrame(props: Props) {
  const { title, placeholder, className, listId, query, count, chosen, children } = props;
  const onKeyDown = (event: KeyboardEvent) => {
    if (count === 0) return;
    if (event.key === "Enter") {
      event.preventDefault();
      props.onEnter();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const next = (chosen + (event.key === "ArrowDown" ? 1 : count - 1)) % count;
      props.onChoose(next);
      document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
    }
  };
  return (
    <Modal label={title} className={className} isLight onClose={props.onClose}>
      <div className="picker-search">
        <Search aria-hidden />
        <input
          role="combobox"
          aria-label={title}
          aria-expanded
          aria-controls={listId}
          aria-activedescendant={count > 0 ? `${listId}-${chosen}` : undefined}
          placeholder={placeholder}
          spellCheck={false}
          value={query}
          onKeyDown={onKeyDown}
          onChange={({ target }) => props.onQuery(target.value)}
        />
      </div>
      {children}
      {count === 0 && <p className="muted picker-none">{t("app-no-match")}</p>}
    </Modal>
  );
}
