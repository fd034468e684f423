# Countersign on one host. Copy .env.example to .env and fill it in first: see docs/deployment.md.
name: countersign

x-countersign: &countersign
  build: .
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]
  # Long enough for a write that is under way to get its answer.
  stop_grace_period: 2m
  env_file: .env
  environment:
    DATABASE_URL: postgres://countersign:${POSTGRES_PASSWORD:?set it in .env}@postgres/countersign
    TEMPORAL_ADDRESS: temporal:7233
    TEMPORAL_UI_URL: ${TEMPORAL_UI_URL:-http://127.0.0.1:8233}
    COUNTERSIGN_ROOT_KEY: ${COUNTERSIGN_ROOT_KEY:?set it in .env}
    COUNTERSIGN_ENCRYPTION_KEYS: ${COUNTERSIGN_ENCRYPTION_KEYS:?set it in .env}
  depends_on:
    postgres: { condition: service_healthy }
    temporal-namespace: { condition: service_completed_successfully }

x-postgres: &postgres
  image: pgvector/pgvector:0.8.2-pg18-trixie
  restart: unless-stopped
  command: [postgres, -c, max_connections=200]
  shm_size: 256mb
  healthcheck:
    # Over TCP, since the server that first sets up the folder listens on its socket only.
    test: [CMD, pg_isready, --host=127.0.0.1]
    interval: 5s
    start_period: 60s

x-temporal-job: &temporal-job
  image: temporalio/admin-tools:1.31.2
  restart: on-failure:10
  entrypoint: [/bin/sh, -euc]

services:
  api:
    <<: *countersign
    command: [serve]
    ports: ['127.0.0.1:3000:3000']

  worker:
    <<: *countersign
    command: [worker]
    deploy: { replicas: 2 }

  postgres:
    <<: *postgres
    environment:
      POSTGRES_USER: countersign
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ['postgres:/var/lib/postgresql']

  # Apart from Countersign's, because it needs no backup and a restore starts it afresh.
  temporal-postgres:
    <<: *postgres
    environment:
      POSTGRES_USER: temporal
      POSTGRES_PASSWORD: ${TEMPORAL_POSTGRES_PASSWORD:?set it in .env}
    volumes: ['temporal-postgres:/var/lib/postgresql']

  temporal-schema:
    <<: *temporal-job
    environment:
      SQL_PASSWORD: ${TEMPORAL_POSTGRES_PASSWORD:?set it in .env}
    command:
      - |
        sql() { temporal-sql-tool --plugin postgres12 --ep temporal-postgres -p 5432 -u temporal "$$@"; }
        migrate() {
          sql --db "$$1" setup-schema -v 0.0
          sql --db "$$1" update-schema -d "/etc/temporal/schema/postgresql/v12/$$2/versioned"
        }
        sql --db temporal_visibility create
        migrate temporal temporal
        migrate temporal_visibility visibility
    depends_on:
      temporal-postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.2
    restart: unless-stopped
    environment:
      DB: postgres12
      POSTGRES_SEEDS: temporal-postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${TEMPORAL_POSTGRES_PASSWORD:?set it in .env}
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/dynamic-config.yaml
    configs:
      - { source: temporal, target: /etc/temporal/dynamic-config.yaml }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '7233']
      interval: 5s
      start_period: 60s
    depends_on:
      temporal-schema: { condition: service_completed_successfully }

  temporal-namespace:
    <<: *temporal-job
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    command:
      # The port opens before the server is ready, and a new namespace takes a moment to be known.
      - |
        for attempt in $$(seq 60); do
          temporal operator search-attribute list --namespace default >/dev/null && exit
          temporal operator namespace create --namespace default --retention 72h || true
          sleep 2
        done
        exit 1
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    image: temporalio/ui:2.52.1
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    # It has no sign-in.
    ports: ['127.0.0.1:8233:8080']
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '8080']
      interval: 10s
    depends_on:
      temporal: { condition: service_healthy }

configs:
  temporal:
    content: |
      matching.enableFairness: [{ value: true }]
      system.enableActivityEagerExecution: [{ value: true }]
      history.transferProcessorMaxPollRPS: [{ value: 2000 }]
      matching.numTaskqueueReadPartitions: [{ value: 1 }]
      matching.numTaskqueueWritePartitions: [{ value: 1 }]

volumes:
  postgres:
  temporal-postgres:
