# The game and its database. Settings may be put in a .env file beside this one: see docs/deployment.md.
services:
  app:
    build: .
    command: ["gin-garden", "serve", "--host", "0.0.0.0", "--workers", "${WORKERS:-2}"]
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgresql://garden:${POSTGRES_PASSWORD:-garden}@database/garden
    ports:
      - "${LISTEN:-127.0.0.1:8000}:8000"
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  # No port is published: only the app can reach it.
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: garden
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-garden}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "garden"]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  database:
