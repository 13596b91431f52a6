### Directory values with a form of their own, drivers, moves and LDIF.
