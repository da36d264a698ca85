# usher against a PostgreSQL and a Temporal of their own: docker compose up --build --wait
# Settings go in .env: POSTGRES_PASSWORD, and any USHER_ variable. See docs/running.md.
name: usher

x-password: &password ${POSTGRES_PASSWORD:-usher}

x-temporal-job: &temporal-job
  image: temporalio/admin-tools:1.32.2
  restart: on-failure:10
  entrypoint: [/bin/sh, -euc]

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    shm_size: 256m
    environment:
      POSTGRES_USER: usher
      POSTGRES_PASSWORD: *password
      POSTGRES_DB: usher
    configs:
      - source: temporal-roles
        target: /docker-entrypoint-initdb.d/temporal-roles.sql
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs the first-start scripts has only a socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, usher]
      interval: 2s
      start_period: 60s

  temporal-schema:
    <<: *temporal-job
    depends_on:
      postgres: {condition: service_healthy}
    environment:
      SQL_PLUGIN: postgres12
      SQL_HOST: postgres
      SQL_PORT: "5432"
      SQL_DATABASE: usher
      SQL_PASSWORD: *password
    command:
      - |
        migrate() {
          temporal-sql-tool --user "$$1" setup-schema --version 0.0
          temporal-sql-tool --user "$$1" update-schema --schema-name "postgresql/v12/$$2"
        }
        migrate temporal temporal
        migrate temporal_visibility visibility

  temporal:
    image: temporalio/server:1.32.2
    restart: unless-stopped
    depends_on:
      temporal-schema: {condition: service_completed_successfully}
    environment:
      DB: postgres12
      DBNAME: usher
      VISIBILITY_DBNAME: usher
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      VISIBILITY_POSTGRES_USER: temporal_visibility
      POSTGRES_PWD: *password
      NUM_HISTORY_SHARDS: "64" # Fixed at the first start.
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/dynamic.yaml
    configs:
      - source: temporal-dynamic
        target: /etc/temporal/dynamic.yaml
    ports:
      - 127.0.0.1:7233:7233
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "7233"]
      interval: 2s
      start_period: 60s

  temporal-namespace:
    <<: *temporal-job
    depends_on:
      temporal: {condition: service_healthy}
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    command:
      - |
        temporal operator namespace describe --namespace default ||
          temporal operator namespace create --namespace default --retention 720h

  temporal-ui:
    image: temporalio/ui:2.55.0
    restart: unless-stopped
    depends_on:
      temporal: {condition: service_healthy}
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DISABLE_NEWS_FETCH: "true"
      TEMPORAL_CSRF_COOKIE_INSECURE: "true" # The UI is plain HTTP.
    ports:
      - 127.0.0.1:8233:8080
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 5s
      start_period: 30s

  usher:
    build: .
    restart: unless-stopped
    stop_grace_period: 60s
    depends_on:
      postgres: {condition: service_healthy}
      temporal-namespace: {condition: service_completed_successfully}
    env_file:
      - {path: .env, required: false}
    environment:
      USHER_DEMO: ${USHER_DEMO:-true}
      USHER_PUBLIC_URL: ${USHER_PUBLIC_URL:-http://127.0.0.1:8080}
      USHER_TEMPORAL_UI_URL: ${USHER_TEMPORAL_UI_URL:-http://127.0.0.1:8233}
      USHER_TEMPORAL_ADDRESS: temporal:7233
      USHER_DATABASE_URL: postgres://usher@postgres/usher?sslmode=disable
      PGPASSWORD: *password
    ports:
      - 127.0.0.1:8080:8080

configs:
  # A role works in the schema of its own name. That puts Temporal's two stores in
  # usher's database, where one dump takes bookings and workflows at one instant.
  temporal-roles:
    content: |
      \getenv password POSTGRES_PASSWORD
      CREATE ROLE temporal LOGIN PASSWORD :'password';
      CREATE ROLE temporal_visibility LOGIN PASSWORD :'password';
      CREATE SCHEMA AUTHORIZATION temporal;
      CREATE SCHEMA AUTHORIZATION temporal_visibility;
      CREATE EXTENSION btree_gin SCHEMA temporal_visibility;
  temporal-dynamic:
    content: |
      frontend.enableServerVersionCheck: [{value: false}]
      system.enableEagerWorkflowStart: [{value: true}]
      matching.numTaskqueueReadPartitions: [{value: 1}]
      matching.numTaskqueueWritePartitions: [{value: 1}]

volumes:
  data:
