# What `npm start` and `npm test` install when micromamba, mamba or conda is on PATH.
name: countersign
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=26.10
  - postgresql=18.6
  - pgvector=0.8.1
  - temporalio-cli=1.7.0
