## Authoring
