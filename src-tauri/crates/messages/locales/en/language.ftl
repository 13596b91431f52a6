## The choice. Each language is named in itself, for whoever cannot read the other.

language-english = English
language-spanish = Español
language-title = Language
language-choose-english = Language: English
language-choose-spanish = Language: Español
locale-flag-or-variable = --locale (or IDM_TEST_LOCALE)

## Words that a run stores in English

endpoint-database = Database { $name }
endpoint-roles = Role service
endpoint-resources = Resource service
check-contains = contains { $values }
check-excludes = excludes { $values }
check-count = count { $count }
check-matches = matches { $pattern }
check-no-such-column = (no such column; there are { $columns })
check-false-because = false ({ $notes })
list-and-rest = { $items }, { $rest }
cut-characters = … [truncated, { $count } more characters]
cut-values = … { $count } more values
evidence-operation = { $operation ->
        [exists] existence check
       *[other] { $operation }
    }

## Keys, as keyboards name them

key-shift = Shift
key-enter = Enter
key-delete = Del
key-page-down = PgDn
key-page-up = PgUp

## The editor's list of completions

completions-title = Completions

## The menus of macOS

menu-minimize = Minimize
menu-zoom = Zoom
menu-full-screen = Toggle Full Screen
menu-services = Services
menu-hide = Hide idmtest
menu-hide-others = Hide Others
menu-show-all = Show All

## New files

new-profile-comment = The profile "{ $name }": where the systems are.
