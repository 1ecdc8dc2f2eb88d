packages:
  - packages/*
allowBuilds:
  esbuild: false
  msgpackr-extract: false
