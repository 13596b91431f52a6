### SCIM.
