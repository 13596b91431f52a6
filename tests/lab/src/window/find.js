// Finds what a user would: by role and accessible name, and only within a dialog while one is open.
const [role, name] = arguments;
const library = window.TestingLibraryDom;
if (!library) return "no library";
const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
const search = (matches) =>
  role === "field"
    ? library.queryAllByLabelText(scope, matches)
    : library.queryAllByRole(scope === document.body || role.endsWith("dialog") ? document.body : scope, role, {
        name: matches,
      });
const usable = (element) => !element.disabled && element.getAttribute("aria-disabled") !== "true";
const exact = search((found) => found === name);
return (exact.length > 0 ? exact : search((found) => found.includes(name))).find(usable) ?? null;
