packages:
  - packages/*
  - tests

# An optional native speed-up of the wire format; its JavaScript version needs no compiler.
allowBuilds:
  msgpackr-extract: false
