### Searching a directory, and deleting what is found.
