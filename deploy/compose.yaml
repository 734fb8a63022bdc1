# Stead on PostgreSQL: one worker that also serves the web app on this machine's loopback, and two more.
# Put POSTGRES_PASSWORD, STEAD_SECRET_KEY and the model's settings in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up --build --detach
#   docker compose -f deploy/compose.yaml exec web stead sign-in
name: stead

x-stead: &stead
  build: ..
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    database: {condition: service_healthy}
  env_file: [{path: .env, required: false}]
  environment:
    STEAD_DATABASE_URL: postgresql://stead@database/stead
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    STEAD_SECRET_KEY: ${STEAD_SECRET_KEY:?Set it in deploy/.env}
  volumes: [home:/data]

services:
  web:
    <<: *stead
    ports: ["127.0.0.1:7833:7833"]
  worker:
    <<: *stead
    command: [stead, serve]
    deploy: {replicas: 2}
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: stead
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, stead]
      interval: 2s
      retries: 30
    volumes: [database:/var/lib/postgresql/data]

volumes:
  home:
  database:
