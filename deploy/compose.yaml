# Rooms on PostgreSQL. Put POSTGRES_PASSWORD=... in deploy/.env, and run: docker compose up --detach
services:
  rooms:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    environment:
      BYZANTIUM_DATABASE: postgresql://byzantium@database/byzantium
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      # A proxy on the host reaches the container from the gateway of the container's network.
      BYZANTIUM_TRUSTED_PROXIES: ${BYZANTIUM_TRUSTED_PROXIES:-}
      BYZANTIUM_ROOT_PATH: ${BYZANTIUM_ROOT_PATH:-}
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped
    logging: &bounded-log
      driver: json-file
      options:
        max-size: 10m

  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: byzantium
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, byzantium]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging: *bounded-log

volumes:
  games:
