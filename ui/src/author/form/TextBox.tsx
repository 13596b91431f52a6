import { Braces, ChevronDown } from "lucide-react";
import {
  type ComponentProps,
  createContext,
  type KeyboardEvent,
  use,
  useEffect,
  useId,
  useRef,
  useState,
} from "react";
import type { BoundName } from "../../bindings/BoundName";
import type { StepChoice } from "../../bindings/StepChoice";
import { IconButton } from "../../common/IconButton";
import { say, t } from "../../text/catalogue";

/** The names that have a value where the step will stand. */
export const Names = createContext<BoundName[]>([]);

interface Props extends Pick<
  ComponentProps<"input">,
  "id" | "placeholder" | `aria-${"label" | "describedby" | "invalid"}`
> {
  value: string;
  onChange: (value: string) => void;
  choices?: StepChoice[];
  isLong?: boolean;
  takesNames?: boolean;
}

/** What may take the place of the text between `from` and `to`. */
interface Offer {
  from: number;
  to: number;
  options: StepChoice[];
  active: number;
}

const containing = (options: StepChoice[], typed: string) =>
  options.filter(({ value }) => value.toLowerCase().includes(typed.toLowerCase()));

/** A text field that offers its usual values, and the scenario's names after `${` or from its button. */
export function TextBox({
  value,
  onChange,
  choices = [],
  isLong = false,
  takesNames = true,
  ...rest
}: Props) {
  const id = useId();
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [offer, setOffer] = useState<Offer>();
  const names = use(Names).map(({ reference, source }) => ({ value: `\${${reference}}`, detail: source }));
  const isOpen = offer !== undefined && offer.options.length > 0;
  useEffect(() => {
    if (!offer) return;
    document.getElementById(id)?.scrollIntoView({ block: "nearest" });
    document.getElementById(`${id}-${offer.active}`)?.scrollIntoView({ block: "nearest" });
  }, [id, offer]);

  const offerChoices = () => setOffer({ from: 0, to: value.length, options: choices, active: -1 });
  const offerNames = () => {
    box.current?.focus();
    const [from, to] = [box.current?.selectionStart ?? 0, box.current?.selectionEnd ?? 0];
    setOffer({ from, to, options: names, active: 0 });
  };
  const onTyped = (text: string, caret: number) => {
    onChange(text);
    const opened = takesNames ? /\$\{([\w.]*)$/.exec(text.slice(0, caret)) : null;
    const to = caret + (/^[\w.]*\}/.exec(text.slice(caret))?.[0].length ?? 0);
    if (opened) setOffer({ from: opened.index, to, options: containing(names, opened[1] ?? ""), active: 0 });
    else setOffer({ from: 0, to: text.length, options: containing(choices, text), active: -1 });
  };
  const pick = ({ from, to }: Offer, chosen: string) => {
    // Through the element, which leaves the caret after the name.
    box.current?.setRangeText(chosen, from, to, "end");
    onChange(value.slice(0, from) + chosen + value.slice(to));
    setOffer(undefined);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const chosen = offer?.options[offer.active];
    if (isOpen && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      const { length } = offer.options;
      const active = event.key === "ArrowDown" ? offer.active + 1 : Math.max(offer.active, 0) + length - 1;
      setOffer({ ...offer, active: active % length });
    } else if (isOpen && event.key === "Escape") setOffer(undefined);
    else if (isOpen && event.key === "Enter" && chosen) pick(offer, chosen.value);
    else if (event.key === "ArrowDown" && choices.length > 0) offerChoices();
    else return;
    event.preventDefault();
  };

  const Tag = isLong ? "textarea" : "input";
  return (
    <div className="author-box">
      <Tag
        {...rest}
        ref={box}
        role="combobox"
        aria-expanded={isOpen}
        aria-controls={id}
        aria-activedescendant={isOpen && offer.active >= 0 ? `${id}-${offer.active}` : undefined}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        value={value}
        onChange={({ target }) => onTyped(target.value, target.selectionStart ?? 0)}
        onFocus={offerChoices}
        onClick={offerChoices}
        onBlur={() => setOffer(undefined)}
        onKeyDown={onKeyDown}
      />
      {choices.length > 0 && <ChevronDown aria-hidden />}
      {takesNames && names.length > 0 && choices.length === 0 && (
        <IconButton
          Icon={Braces}
          label={t("authoring-insert-name")}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={offerNames}
        />
      )}
      {isOpen && (
        <ul
          id={id}
          role="listbox"
          className="menu"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
        >
          {offer.options.map((option, at) => (
            <li
              key={at}
              id={`${id}-${at}`}
              role="option"
              className="menu-item"
              aria-selected={at === offer.active}
              onClick={() => pick(offer, option.value)}
            >
              <span>{option.value}</span>{" "}
              <span className="clipped muted">{option.detail && say(option.detail)}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
